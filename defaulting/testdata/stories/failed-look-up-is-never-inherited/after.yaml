- after: create
  metadata: '{"finalizers":["example.com/f"]}'
  spec: '{"cert":"old"}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.cert: Internal error: the look-up failed'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.cert: Internal error: the look-up failed'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: the token has expired'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: widgets.ratchet.example.com "w" is forbidden: not for this user'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: slow down'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: no leader'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: looking up: dial: refused'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: looking up: context canceled'
- after: patch
  metadata: '{}'
- after: patch
  metadata: '{"annotations":{"a":"b"}}'
  warnings:
  - 'already stored, so allowed: widgets.ratchet.example.com "w" not found'
