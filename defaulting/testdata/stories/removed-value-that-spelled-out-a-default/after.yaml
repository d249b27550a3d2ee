- after: apply
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: apply
  record: spec.items covered
- after: apply
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"token":""}'
