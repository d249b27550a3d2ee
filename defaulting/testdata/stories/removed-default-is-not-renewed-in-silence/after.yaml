- after: create
  spec: '{"extra":{},"size":1,"tier":"bronze","token":"random-1"}'
- after: replace
  runs: 3
- after: patch
  warnings:
  - spec.tier keeps its stored value, which is not today's default; set it to change it
  - spec.token keeps its stored value, which is not today's default; set it to change it
