- after: client-side-apply
  spec: '{"selector":{"os":"any"},"size":1}'
- after: patch
  runs: 2
