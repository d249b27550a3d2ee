- after: create
  spec: '{"image":"app:1","version":"1"}'
- after: replace
  runs: 3
  spec: '{"image":"app:2","version":"2"}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
