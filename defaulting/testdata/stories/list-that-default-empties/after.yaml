- after: force-apply
  spec: '{"size":1}'
- after: force-apply
  runs: 3
  spec: '{"items":[],"size":1}'
