- after: create
  spec: '{"extra":{},"items":[{"name":"a","pull":"Never","resources":{}}],"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=a].pull unknown
  runs: 2
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
- after: update
