- after: force-apply
  spec: '{"extra":{},"token":""}'
- after: update
  spec: '{"extra":{},"template":{"metadata":{}},"token":""}'
- after: force-apply
  runs: 2
  spec: '{"extra":{},"template":{"metadata":{"labels":{"a":"b"}}},"token":""}'
