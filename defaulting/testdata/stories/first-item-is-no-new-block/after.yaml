- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  runs: 2
  spec: '{"args":["b"],"extra":{},"size":1,"token":""}'
