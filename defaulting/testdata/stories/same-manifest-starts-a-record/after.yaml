- after: create
  spec: '{"extra":{},"items":[{"name":"","resources":{"limits":{"cpu":"500m"}}}],"size":1,"token":""}'
- after: replace
  record: spec.items covered
