- after: create
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  runs: 3
  spec: '{"extra":{},"metadata":{"subdomain":"sub"},"size":2,"token":""}'
