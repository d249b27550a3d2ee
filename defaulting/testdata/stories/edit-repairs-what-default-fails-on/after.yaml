- after: apply
  spec: '{"extra":{},"image":"app:1","token":"","version":"1"}'
- after: replace
  runs: 10
  spec: '{"extra":{},"image":"app:3","token":"","version":"3"}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
