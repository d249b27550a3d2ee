- after: force-apply
  metadata: '{"finalizers":["example.com/g"]}'
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  metadata: '{}'
  runs: 2
  spec: '{"extra":{},"token":""}'
