- after: create
  metadata: '{"labels":{"side":"a"}}'
  record: spec.items covered, spec.items[name=a].pull default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: patch
  metadata: '{"labels":{"side":"b"}}'
  record: spec.items covered, spec.items[name=a].pull default, spec.items[name=b].pull default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"IfNotPresent","resources":{}},{"name":"c","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: replace
  metadata: '{"labels":{"side":"a"}}'
  record: spec.items covered, spec.items[name=a].pull default, spec.items[name=b].pull default, spec.items[name=c].pull default
  runs: 5
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"IfNotPresent","resources":{}},{"name":"c","pull":"Always","resources":{}}],"token":""}'
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
  - spec.items[1].pull keeps its stored value, which is not today's default; set it to change it
