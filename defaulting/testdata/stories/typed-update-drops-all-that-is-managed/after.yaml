- after: apply
  metadata: '{"finalizers":["example.com/f"]}'
  spec: '{"extra":{},"rules":[],"token":""}'
- after: update
- after: apply
  record: '{"f:spec":{"f:rules":{"atomic":true}}}'
  spec: '{"extra":{},"rules":[{"action":"a","name":"a"}],"token":""}'
