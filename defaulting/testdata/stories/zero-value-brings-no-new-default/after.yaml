- after: client-side-apply
  spec: '{}'
- after: patch
  runs: 3
  spec: '{"token":""}'
