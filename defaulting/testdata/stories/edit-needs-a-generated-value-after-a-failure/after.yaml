- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: update
  spec: '{"extra":{},"size":1,"token":"","version":"1"}'
- after: replace
  runs: 2
  spec: '{"extra":{},"size":1,"token":"random-1","version":"2"}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
