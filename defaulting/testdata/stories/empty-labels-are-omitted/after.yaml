- after: client-side-apply
  spec: '{"extra":{},"size":2,"template":{"metadata":{"labels":{"managed":"yes"}}},"token":""}'
- after: client-side-apply
  runs: 2
  spec: '{"extra":{},"size":1,"template":{"metadata":{"labels":{"managed":"yes"}}},"token":""}'
