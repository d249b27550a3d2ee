- after: create
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"tier":"gold","token":""}'
- after: patch
  record: spec.items covered
  spec: '{"extra":{},"items":[{"image":"new","name":"a","resources":{},"security":{"privileged":true}}],"tier":"gold","token":""}'
- after: patch
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"new","name":"a","resources":{},"security":{"runAsNonRoot":true}}],"tier":"gold","token":""}'
