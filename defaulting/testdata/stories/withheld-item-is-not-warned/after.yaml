- after: client-side-apply
  spec: '{"size":1}'
- after: update
  runs: 3
  spec: '{"extra":{},"size":1,"token":""}'
