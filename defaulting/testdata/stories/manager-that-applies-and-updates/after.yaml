- after: create
  record: spec.rules covered
  spec: '{"extra":{},"rules":[{"action":"","name":""}],"tier":"gold","token":""}'
- after: force-apply
- after: apply
