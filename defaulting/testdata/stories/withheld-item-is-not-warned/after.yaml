- after: client-side-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: update
  runs: 3
