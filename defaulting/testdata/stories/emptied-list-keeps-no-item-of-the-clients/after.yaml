- after: create
  spec: '{"args":["a","b"]}'
- after: replace
  runs: 2
  spec: '{"args":["random-2"]}'
