- after: client-side-apply
  spec: '{"extra":{},"network":{"dns":true},"size":1,"token":""}'
- after: replace
  runs: 2
  spec: '{"extra":{},"network":{"dns":true},"token":""}'
- after: replace
  runs: 2
  spec: '{"extra":{},"network":{"dns":false},"token":""}'
