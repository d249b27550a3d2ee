- after: create
  spec: '{"template":{}}'
- after: patch
  runs: 2
  spec: '{"metadata":{"dns":true,"subdomain":"sub"},"template":{"metadata":{"labels":{"a":"b"}}}}'
