- after: force-apply
  spec: '{"rollout":{"surge":1},"size":1}'
- after: apply
  record: '{"f:spec":{"f:rollout":{"atomic":true}}}'
