- after: create
  spec: '{"cert":"theirs"}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: frozen during a restore'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.cert: Forbidden: not for this user'
- after: patch
  spec: '{"cert":"theirs","size":1}'
  warnings:
  - 'already stored, so allowed: spec.cert: Forbidden: not for this user'
