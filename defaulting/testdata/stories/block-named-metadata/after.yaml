- after: create
  spec: '{"extra":{},"template":{"metadata":{}},"token":""}'
- after: patch
  runs: 2
  spec: '{"extra":{},"metadata":{"dns":true,"subdomain":"sub"},"template":{"metadata":{"labels":{"a":"b"}}},"token":""}'
