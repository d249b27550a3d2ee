- after: create
  spec: '{"size":1}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: the validator panicked: runtime error: invalid memory address or nil pointer dereference'
  runs: 2
- after: patch
  runs: 3
  spec: '{"size":3}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.size: Invalid value: -1: is below the surge'
  runs: 4
