- after: create
  spec: '{"template":{}}'
- after: patch
  spec: '{"metadata":{"dns":true,"subdomain":"sub"},"template":{"metadata":{"labels":{"a":"b"}}}}'
