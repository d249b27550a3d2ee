- after: create
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"token":""}'
- after: replace
  runs: 4
  warnings:
  - spec.items keeps its stored value, which is not today's default; set it to change it
