- after: create
  spec: '{"args":["a","b","c"]}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.args: Too long: may not be more than 1 byte'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.args: Too long: may not be more than 1 byte'
- after: patch
  spec: '{"args":["c","b","a"]}'
  warnings:
  - 'already stored, so allowed: spec.args: Too long: may not be more than 1 byte'
- after: patch
  spec: '{"args":["a","b"]}'
  warnings:
  - 'already stored, so allowed: spec.args: Too long: may not be more than 1 byte'
