- after: create
  metadata: '{"annotations":{"lock":"yes"}}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec: Forbidden: the Widget is locked'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec: Forbidden: the Widget is locked'
  runs: 2
