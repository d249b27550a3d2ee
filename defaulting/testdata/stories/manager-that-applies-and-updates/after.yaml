- after: create
  record: '{"f:spec":{"f:rules":{"atomic":true}}}'
  spec: '{"extra":{},"rules":[{"action":"","name":""}],"tier":"gold","token":""}'
- after: force-apply
- after: apply
