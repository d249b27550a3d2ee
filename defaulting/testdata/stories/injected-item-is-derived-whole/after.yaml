- after: create
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{},"security":{"runAsUser":1}}],"size":1,"token":""}'
- after: update
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{},"security":{"runAsUser":1}}],"size":1,"token":"","version":"3"}'
- after: replace
  runs: 12
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{},"security":{"runAsUser":1}}],"size":1,"token":""}'
  warnings:
  - spec.items[0].security keeps its stored value, which is not today's default; set it to change it
