- after: client-side-apply
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{},"security":{"privileged":true}}],"token":""}'
- after: client-side-apply
  record: spec.items covered, spec.items[name=a].pull unknown, spec.items[name=a].security unknown, spec.items[name=a].security.runAsNonRoot default
  runs: 4
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
