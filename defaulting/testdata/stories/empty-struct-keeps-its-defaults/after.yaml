- after: create
  record: '{"f:spec":{"f:extra":{"atomic":true,".":"+","f:note":"+20f3356d"}}}'
  spec: '{"extra":{"note":"note"},"rollout":{"partition":0,"surge":1},"size":1,"token":""}'
- after: replace
  runs: 2
