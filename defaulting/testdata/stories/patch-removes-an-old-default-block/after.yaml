- after: create
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsUser default
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsUser":1}}],"token":""}'
- after: patch
  runs: 2
  warnings:
  - spec.items[0].security.runAsUser keeps its stored value, which is not today's default; set it to change it
  - spec.items[0].security.runAsNonRoot stays as stored, without today's default; set it to change it
