- after: create
  metadata: '{"finalizers":["example.com/a","example.com/b"]}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.finalizers: Forbidden: not for this user'
  runs: 2
- after: delete
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.finalizers: Forbidden: not for this user'
  runs: 2
- after: patch
  metadata: '{"finalizers":["example.com/a"]}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.labels[owner]: Forbidden: only the owner may write'
  runs: 2
