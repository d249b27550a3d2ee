- after: create
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"token":""}'
- after: patch
  record: spec.items covered, spec.items[name=a].env default, spec.items[name=a].env[name=LOG].name default, spec.items[name=a].env[name=LOG].value default
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}}],"token":""}'
