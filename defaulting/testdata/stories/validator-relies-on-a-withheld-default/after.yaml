- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  runs: 3
  spec: '{"extra":{},"size":3,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.size: Invalid value: -1: is below the surge'
  runs: 3
