- after: create
  record: spec.items covered, spec.items[name=c].image default, spec.items[name=c].security default, spec.items[name=c].security.runAsNonRoot default
  spec: '{"extra":{},"items":[{"image":"app:","name":"c","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=c].security default, spec.items[name=c].security.runAsNonRoot default
  runs: 3
  spec: '{"extra":{},"items":[{"name":"c","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
