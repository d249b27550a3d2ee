- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  record: spec.tolerations covered
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"value":""}]}'
- after: update
