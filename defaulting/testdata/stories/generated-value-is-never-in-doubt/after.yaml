- after: create
  spec: '{"size":1,"token":"random-1"}'
- after: patch
  spec: '{"size":2,"token":"random-1"}'
- after: replace
  runs: 2
