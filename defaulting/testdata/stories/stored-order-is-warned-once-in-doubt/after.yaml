- after: force-apply
  spec: '{"args":["c","-v"],"size":1}'
- after: patch
  runs: 2
  spec: '{"args":["c","-v"],"selector":{},"size":1}'
- after: force-apply
  warnings:
  - spec.args keeps its stored order, which is not today's default; list every item to change it
