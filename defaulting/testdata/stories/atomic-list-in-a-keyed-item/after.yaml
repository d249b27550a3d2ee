- after: client-side-apply
  record: spec.items[name=A].env covered
  spec: '{"extra":{},"items":[{"env":[{"name":"X"}],"name":"A","resources":{}}],"size":1,"token":""}'
