- after: create
  spec: '{"image":"app:1","version":"1"}'
- after: patch
  spec: '{"image":"app:1","version":"2"}'
- after: replace
  runs: 2
  warnings:
  - spec.image keeps its stored value, which is not today's default; set it to change it
