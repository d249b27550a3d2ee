- after: create
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: replace
  record: none
  runs: 2
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
