- after: create
  spec: '{"extra":{},"network":{"publish":true},"size":1,"tls":true,"token":""}'
- after: patch
  runs: 5
  spec: '{"extra":{},"network":{"publish":false},"size":2,"token":""}'
- after: replace
  runs: 5
  spec: '{"extra":{},"network":{"publish":true},"size":1,"tls":true,"token":""}'
- after: replace
  runs: 5
  spec: '{"extra":{},"network":{"publish":false},"size":3,"token":""}'
