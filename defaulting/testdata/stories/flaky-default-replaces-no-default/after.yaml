- after: create
  spec: '{"extra":{},"image":"mine","size":1,"token":""}'
- after: patch
  runs: 3
  spec: '{"extra":{},"size":1,"token":""}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
