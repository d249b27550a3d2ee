- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","pull":"Never","resources":{}}],"token":""}'
- after: patch
  record: none
  spec: '{"extra":{},"token":""}'
