- after: apply
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: apply
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"IfNotPresent","resources":{}}],"token":""}'
