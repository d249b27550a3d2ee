- after: create
  metadata: '{"annotations":{"example.com/by":"alice"},"finalizers":["example.com/a","example.com/b","example.com/c","example.com/d"]}'
  spec: '{"every":"90s","extra":{},"tier":"legacy","token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Invalid value: "legacy": is retired'
  runs: 2
- after: delete
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Invalid value: "legacy": is retired'
  runs: 3
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tier: Invalid value: "legacy": is retired'
  runs: 3
- after: patch
  metadata: '{"annotations":{"example.com/by":"alice"},"finalizers":["example.com/a","example.com/b","example.com/c"]}'
  runs: 4
  warnings:
  - 'allowed so that the deletion can finish: spec.tier: Invalid value: "legacy": is retired'
- after: update
  metadata: '{"annotations":{"example.com/by":"alice"},"finalizers":["example.com/a","example.com/b"]}'
  runs: 4
  warnings:
  - 'allowed so that the deletion can finish: spec.tier: Invalid value: "legacy": is retired'
- after: patch
  metadata: '{"annotations":{"example.com/by":"bob"},"finalizers":["example.com/a"]}'
  runs: 12
  warnings:
  - 'allowed so that the deletion can finish: spec.tier: Invalid value: "legacy": is retired'
