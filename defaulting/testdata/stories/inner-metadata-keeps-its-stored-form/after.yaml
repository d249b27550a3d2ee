- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  spec: '{"extra":{},"size":1,"template":{"metadata":{}},"token":""}'
- after: replace
  record: spec.template covered
