- after: client-side-apply
  spec: '{"size":2,"template":{"metadata":{"labels":{"managed":"yes"}}}}'
- after: client-side-apply
  runs: 2
  spec: '{"size":1,"template":{"metadata":{"labels":{"managed":"yes"}}}}'
