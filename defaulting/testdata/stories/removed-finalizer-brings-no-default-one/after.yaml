- after: force-apply
  metadata: '{"finalizers":["example.com/g"]}'
  spec: '{"size":2}'
- after: replace
  metadata: '{}'
  runs: 2
  spec: '{}'
