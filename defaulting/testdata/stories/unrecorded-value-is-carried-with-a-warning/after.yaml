- after: create
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"tier":"gold","token":""}'
- after: patch
  metadata: '{"labels":{"a":"b"}}'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"size":1,"tier":"gold","token":""}'
- after: replace
  metadata: '{}'
  record: spec.items covered, spec.items[name=a].security unknown, spec.items[name=a].security.privileged unknown
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"tier":"gold","token":""}'
  warnings:
  - spec.items[0].security.privileged keeps its stored value, which is not today's default; set it to change it
  - spec.items[0].security.runAsNonRoot stays as stored, without today's default; set it to change it
- after: replace
  runs: 3
  warnings:
  - spec.items[0].security.privileged keeps its stored value, which is not today's default; set it to change it
  - spec.items[0].security.runAsNonRoot stays as stored, without today's default; set it to change it
- after: replace
  record: spec.items covered
  runs: 2
- after: replace
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"tier":"gold","token":""}'
