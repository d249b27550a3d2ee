- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  metadata: '{"labels":{"a":"b"}}'
  runs: 5
