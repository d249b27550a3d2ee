- after: create
  spec: '{"size":1}'
- after: replace
  spec: '{"size":1,"template":{}}'
- after: replace
