- after: create
  metadata: '{"labels":{"sys-a":"x"}}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: <nil>: Forbidden: labels that begin with sys- are reserved'
  runs: 2
- after: patch
  metadata: '{"labels":{"team":"x"}}'
