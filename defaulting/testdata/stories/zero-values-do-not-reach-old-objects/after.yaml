- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a"}],"tier":"gold"}'
- after: replace
  runs: 2
