- after: create
  spec: '{"size":1,"token":"random-1"}'
- after: replace
  spec: '{"size":1}'
