- after: create
  spec: '{"extra":{},"image":"app:1","token":"","version":"1"}'
- after: patch
  spec: '{"extra":{},"image":"app:1","token":"","version":"2"}'
- after: replace
  runs: 3
  warnings:
  - spec.image keeps its stored value, which is not today's default; set it to change it
