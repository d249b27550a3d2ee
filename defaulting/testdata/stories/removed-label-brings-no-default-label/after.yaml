- after: create
  spec: '{"size":1}'
- after: replace
  metadata: '{"labels":{"a":"b"}}'
  spec: '{"metadata":{},"size":1,"template":{"metadata":{"labels":{"a":"b"}}}}'
- after: replace
  metadata: '{}'
  runs: 3
