- after: create
  metadata: '{"labels":{"owner":"alice"}}'
  spec: '{"extra":{},"image":"a","token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.labels[owner]: Forbidden: only the owner may write'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: metadata.labels[owner]: Forbidden: only the owner may write'
  runs: 2
- after: patch
  spec: '{"extra":{},"image":"c","token":""}'
- after: patch
  spec: '{"extra":{},"image":"d","token":""}'
