- after: force-apply
  metadata: '{"labels":{"managed":"yes"}}'
  spec: '{"extra":{},"size":1,"template":{"metadata":{"labels":{}}},"token":""}'
- after: force-apply
