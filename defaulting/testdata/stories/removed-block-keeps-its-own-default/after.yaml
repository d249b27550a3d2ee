- after: create
  spec: '{"network":{"dns":false,"subdomain":"sub"},"size":1}'
- after: replace
  runs: 3
  spec: '{"network":{"dns":true,"subdomain":"sub"},"size":1}'
