- after: force-apply
  spec: '{"args":["c","-v"],"extra":{},"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  runs: 2
  spec: '{"args":["c","-v"],"extra":{},"selector":{"a":"b"},"size":1,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:args":{"atomic":true,"i:1":"+b7eff28e"},"f:selector":{"atomic":true}}}'
  warnings:
  - spec.args keeps its stored order, which is not today's default; list every item to change it
