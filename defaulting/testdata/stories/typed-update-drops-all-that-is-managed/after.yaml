- after: apply
  metadata: '{"finalizers":["example.com/f"]}'
  spec: '{"extra":{},"rules":[],"token":""}'
- after: update
  runs: 2
- after: apply
  record: '{"f:spec":{"f:rules":{"atomic":true}}}'
  runs: 2
  spec: '{"extra":{},"rules":[{"action":"a","name":"a"}],"token":""}'
