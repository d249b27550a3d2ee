- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"token":""}'
