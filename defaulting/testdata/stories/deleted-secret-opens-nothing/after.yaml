- after: create
  spec: '{"cert":"mine","extra":{},"size":1,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.cert: Not found: "mine"'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.cert: Not found: "mine"'
  runs: 2
