- after: create
  record: spec.extra covered, spec.extra default, spec.extra.note default
  spec: '{"extra":{"note":"note"},"rollout":{"partition":0,"surge":1},"size":1,"token":""}'
- after: replace
  runs: 2
