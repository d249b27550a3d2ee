- after: create
  spec: '{"args":["-v"],"extra":{},"size":1,"token":""}'
- after: replace
  record: spec.selector covered
  runs: 3
  spec: '{"args":["-v"],"extra":{},"selector":{"os":"mine"},"size":1,"token":""}'
- after: update
  record: spec.args covered, spec.args default, spec.args[0] client, spec.args[1] default, spec.selector covered
  runs: 2
  spec: '{"args":["b","-v"],"extra":{},"selector":{"os":"mine"},"size":1,"token":""}'
- after: replace
  record: none
  runs: 3
  spec: '{"args":["random-6","-v"],"extra":{},"size":1,"token":""}'
