- after: force-apply
  spec: '{"extra":{},"rollout":{"partition":0,"surge":1},"size":1,"token":""}'
- after: apply
  record: spec.rollout covered, spec.rollout default, spec.rollout.surge default
