- after: create
  spec: '{"size":2}'
- after: replace
  runs: 3
  spec: '{"metadata":{"subdomain":"sub"},"size":2}'
