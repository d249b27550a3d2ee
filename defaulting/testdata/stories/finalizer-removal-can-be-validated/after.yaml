- after: create
  metadata: '{"finalizers":["example.com/a","example.com/b","example.com/c"]}'
  spec: '{"size":1}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.finalizers: Required value'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: frozen during a restore'
- after: patch
  metadata: '{}'
