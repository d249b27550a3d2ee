- after: client-side-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: update
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"","resources":{"limits":{"cpu":"500m"}}}],"size":1,"token":""}'
- after: client-side-apply
  spec: '{"extra":{},"items":[{"name":"A","resources":{"limits":{"cpu":"500m"}}}],"size":1,"token":""}'
