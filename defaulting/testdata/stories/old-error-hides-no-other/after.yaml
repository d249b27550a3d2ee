- after: create
  spec: '{"extra":{},"size":1,"tier":"legacy","token":"a"}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Invalid value: "legacy": is retired'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Invalid value: "legacy": is retired'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Invalid value: "legacy": is retired'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.size: Invalid value: -1: must not be negative'
  runs: 2
  warnings:
  - 'already stored, so allowed: spec.tier: Invalid value: "legacy": is retired'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.token: Invalid value: "b": is immutable'
  runs: 2
  warnings:
  - 'already stored, so allowed: spec.tier: Invalid value: "legacy": is retired'
- after: patch
  spec: '{"extra":{},"size":2,"tier":"legacy","token":"a"}'
  warnings:
  - 'already stored, so allowed: spec.tier: Invalid value: "legacy": is retired'
