- after: create
  spec: '{"items":[{"image":"app:","name":"random-1"}]}'
- after: replace
  runs: 2
  warnings:
  - spec.items keeps its stored value, which is not today's default; set it to change it
