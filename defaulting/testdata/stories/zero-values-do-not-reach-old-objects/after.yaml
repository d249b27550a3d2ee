- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"tier":"gold","token":""}'
- after: replace
  runs: 2
