- after: force-apply
  spec: '{"extra":{},"rollout":{"partition":0,"surge":1},"size":1,"token":""}'
- after: apply
  record: '{"f:spec":{"f:rollout":{"atomic":true,".":"+","f:surge":"+83dcefb7"}}}'
