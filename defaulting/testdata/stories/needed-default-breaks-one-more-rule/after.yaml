- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  runs: 3
  spec: '{"extra":{},"size":2,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: [spec.tier: Required value, spec.tls: Forbidden: needs a tier]'
  runs: 3
