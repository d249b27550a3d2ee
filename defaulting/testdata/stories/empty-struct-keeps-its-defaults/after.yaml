- after: create
  spec: '{"extra":{"note":"note"},"rollout":{"surge":1},"size":1}'
- after: replace
