- after: create
  metadata: '{"annotations":{"example.com/by":"alice"}}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  metadata: '{"annotations":{"example.com/by":"bob"}}'
  runs: 5
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  metadata: '{"annotations":{"example.com/by":"alice"}}'
  runs: 5
  spec: '{"extra":{},"size":3,"token":""}'
- after: force-apply
  metadata: '{"annotations":{"example.com/by":"bob"}}'
  runs: 4
  spec: '{"extra":{},"size":4,"token":""}'
