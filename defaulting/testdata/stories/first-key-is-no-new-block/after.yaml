- after: create
  spec: '{"size":1}'
- after: patch
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  runs: 2
  spec: '{"selector":{"zone":"a"},"size":1}'
