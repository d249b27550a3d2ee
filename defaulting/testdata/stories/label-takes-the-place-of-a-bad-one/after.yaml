- after: create
  metadata: '{"labels":{"sys-a":"x"}}'
  spec: '{"size":1}'
- after: patch
  metadata: '{"labels":{"sys-a":"x","team":"x"}}'
  warnings:
  - 'already stored, so allowed: labels that begin with sys- are reserved'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: labels that begin with sys- are reserved'
