- after: create
  spec: '{"args":["-v"],"extra":{},"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  runs: 3
  spec: '{"args":["-v"],"extra":{},"selector":{"os":"mine"},"size":1,"token":""}'
- after: update
  record: '{"f:spec":{"f:args":{"atomic":true,".":"+","i:0":"-","i:1":"+b7eff28e"},"f:selector":{"atomic":true}}}'
  runs: 2
  spec: '{"args":["b","-v"],"extra":{},"selector":{"os":"mine"},"size":1,"token":""}'
- after: replace
  record: none
  runs: 3
  spec: '{"args":["random-6","-v"],"extra":{},"size":1,"token":""}'
