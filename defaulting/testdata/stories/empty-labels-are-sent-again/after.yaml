- after: force-apply
  metadata: '{"labels":{"managed":"yes"}}'
  spec: '{"size":1,"template":{"metadata":{"labels":{}}}}'
- after: force-apply
