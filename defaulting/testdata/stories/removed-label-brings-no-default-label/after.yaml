- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  metadata: '{"labels":{"a":"b"}}'
  spec: '{"extra":{},"metadata":{},"size":1,"template":{"metadata":{"labels":{"a":"b"}}},"token":""}'
- after: replace
  metadata: '{}'
  runs: 3
