- after: create
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=a].pull default
  runs: 2
- after: replace
  runs: 2
