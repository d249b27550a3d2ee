- after: create
  spec: '{"cert":"old","extra":{},"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.cert: Internal error: the look-up failed'
  runs: 2
