- after: create
  spec: '{"extra":{},"network":{"dns":false,"subdomain":"sub"},"size":1,"token":""}'
- after: replace
  runs: 3
  spec: '{"extra":{},"network":{"dns":true,"subdomain":"sub"},"size":1,"token":""}'
