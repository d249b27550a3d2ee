- after: create
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: patch
  metadata: '{"annotations":{"example.com/by":"bob"}}'
  runs: 7
  spec: '{"extra":{"note":"bob at 1"},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"size":2,"token":""}'
- after: replace
  metadata: '{"annotations":{"example.com/by":"alice"}}'
  runs: 11
  spec: '{"extra":{"note":"alice at 16"},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
