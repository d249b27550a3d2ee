- after: create
  spec: '{"size":1}'
- after: replace
  runs: 2
  spec: '{"args":["b"],"size":1}'
