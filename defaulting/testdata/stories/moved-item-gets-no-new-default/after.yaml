- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"c"},{"name":"a"}],"size":1}'
- after: client-side-apply
  runs: 2
  spec: '{"items":[{"name":"a"},{"name":"c"}],"size":1}'
