- after: apply
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: update
  metadata: '{"labels":{"a":"b"}}'
- after: update
  spec: '{"extra":{},"items":[{"image":"new","name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: force-apply
  runs: 3
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
