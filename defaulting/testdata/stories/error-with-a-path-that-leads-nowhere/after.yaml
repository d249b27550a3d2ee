- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items.security: Forbidden: must not be privileged'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items.security: Forbidden: must not be privileged'
  runs: 2
- after: patch
  metadata: '{"labels":{"a":"b"}}'
  warnings:
  - 'already stored, so allowed: spec.items.security: Forbidden: must not be privileged'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"size":5,"token":""}'
  warnings:
  - 'already stored, so allowed: spec.items.security: Forbidden: must not be privileged'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: [items[0]: Forbidden: must not be privileged, items[1]: Forbidden: must not be privileged]'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: items[0]: Forbidden: must not be privileged'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items[a]: Forbidden: must not be privileged'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: <nil>: Forbidden: must not be privileged'
  runs: 2
- after: patch
  metadata: '{"labels":{"a":"c"}}'
  warnings:
  - 'already stored, so allowed: <nil>: Forbidden: must not be privileged'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items: Forbidden: must not be privileged'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items[1].security: Forbidden: must not be privileged'
  runs: 2
  warnings:
  - 'already stored, so allowed: spec.items[0].security: Forbidden: must not be privileged'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"size":1,"token":""}'
  warnings:
  - 'already stored, so allowed: spec.items[0].security: Forbidden: must not be privileged'
