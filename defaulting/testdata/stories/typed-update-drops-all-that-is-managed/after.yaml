- after: apply
  metadata: '{"finalizers":["example.com/f"]}'
  spec: '{"extra":{},"rules":[],"token":""}'
- after: update
- after: apply
  record: spec.rules covered
  spec: '{"extra":{},"rules":[{"action":"a","name":"a"}],"token":""}'
