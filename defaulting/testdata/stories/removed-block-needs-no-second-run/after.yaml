- after: create
  spec: '{"size":2}'
- after: replace
  spec: '{"metadata":{},"size":2}'
- after: replace
  spec: '{"size":2}'
