- after: apply
  metadata: '{"labels":{"side":"a"}}'
  record: spec.items covered, spec.items[name=a].pull default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: apply
  metadata: '{"labels":{"side":"b"}}'
  runs: 3
- after: apply
  metadata: '{"labels":{"side":"a"}}'
  runs: 3
- after: replace
  runs: 3
