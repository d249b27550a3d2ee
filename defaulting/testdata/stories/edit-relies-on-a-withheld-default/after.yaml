- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  runs: 2
  spec: '{"extra":{},"size":2,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Required value: tls needs one'
  runs: 3
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Required value: tls needs one'
  runs: 3
- after: patch
  runs: 3
  spec: '{"extra":{},"size":2,"tier":"gold","tls":true,"token":""}'
