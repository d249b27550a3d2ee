- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"tier":"gold","token":""}'
- after: replace
  runs: 2
