- after: create
  spec: '{"size":1,"tier":"mine"}'
- after: replace
