- after: create
  spec: '{"image":"mine","size":1}'
- after: patch
  runs: 3
  spec: '{"size":1}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
