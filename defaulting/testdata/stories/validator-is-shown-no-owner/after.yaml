- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.labels[owner]: Forbidden: only the owner may write'
  runs: 6
