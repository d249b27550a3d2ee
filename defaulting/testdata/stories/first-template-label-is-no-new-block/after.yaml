- after: force-apply
  spec: '{}'
- after: update
  spec: '{"extra":{},"template":{"metadata":{}},"token":""}'
- after: force-apply
  runs: 2
  spec: '{"extra":{},"template":{"metadata":{"labels":{"a":"b"}}},"token":""}'
