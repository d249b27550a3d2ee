- after: apply
  record: spec.rules covered
  spec: '{"every":"90s","extra":{},"rules":[{"action":"a","after":"90s","name":"a"}],"tier":"gold","token":""}'
- after: update
  metadata: '{"finalizers":["example.com/f"]}'
- after: apply
  spec: '{"every":"120s","extra":{},"rules":[{"action":"b","after":"90s","name":"a"}],"tier":"gold","token":""}'
