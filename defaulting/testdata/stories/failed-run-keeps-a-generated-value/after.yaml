- after: apply
  spec: '{"extra":{},"image":"app:1","token":"random-1","version":"1"}'
- after: patch
  metadata: '{"labels":{"a":"b"}}'
  runs: 2
  warnings:
  - 'defaulting was skipped: the lookup failed'
- after: replace
  metadata: '{}'
  runs: 11
  spec: '{"extra":{},"image":"app:3","token":"random-1","version":"3"}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
