- after: apply
  metadata: '{"labels":{"plan":"old"}}'
  spec: '{"extra":{},"image":"app:old","size":1,"token":""}'
- after: apply
  metadata: '{"labels":{"plan":"new"}}'
  runs: 2
  spec: '{"extra":{},"image":"app:new","size":1,"token":""}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
- after: apply
  metadata: '{}'
  runs: 10
  spec: '{"extra":{},"image":"app:1","token":"","version":"1"}'
- after: apply
  runs: 2
  spec: '{"extra":{},"image":"app:2","token":"","version":"2"}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
