- after: client-side-apply
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"c","resources":{}},{"name":"a","resources":{}}],"size":1,"token":""}'
- after: client-side-apply
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{}},{"name":"c","resources":{}}],"size":1,"token":""}'
