- after: force-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: force-apply
  runs: 3
