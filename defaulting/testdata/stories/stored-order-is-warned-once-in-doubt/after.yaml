- after: force-apply
  spec: '{"args":["c","-v"],"extra":{},"size":1,"token":""}'
- after: patch
  record: spec.selector covered
  runs: 2
  spec: '{"args":["c","-v"],"extra":{},"selector":{"a":"b"},"size":1,"token":""}'
- after: force-apply
  record: spec.args covered, spec.args[1] default, spec.selector covered
  warnings:
  - spec.args keeps its stored order, which is not today's default; list every item to change it
