- after: create
  spec: '{"args":["a","b"],"extra":{},"token":""}'
- after: replace
  runs: 2
  spec: '{"args":["random-2"],"extra":{},"token":""}'
