- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a","security":{"privileged":true}}]}'
- after: patch
  refused: |-
    admission webhook "validate.ratchet.example.com" denied the request: spec.items.security: Forbidden: must not be privileged
    spec.items.security: Forbidden: must not be privileged
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items.security: Forbidden: must not be privileged'
- after: patch
  metadata: '{"labels":{"a":"b"}}'
  warnings:
  - 'already stored, so allowed: spec.items.security: Forbidden: must not be privileged'
- after: patch
  refused: |-
    admission webhook "validate.ratchet.example.com" denied the request: items[0]: Forbidden: must not be privileged
    items[1]: Forbidden: must not be privileged
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: items[0]: Forbidden: must not be privileged'
- after: patch
  refused: |-
    admission webhook "validate.ratchet.example.com" denied the request: spec.items[a]: Forbidden: must not be privileged
    spec.items[b]: Forbidden: must not be privileged
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: <nil>: Forbidden: must not be privileged'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items: Forbidden: must not be privileged'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: Widget.ratchet.example.com "w" is invalid: spec.items[1].security: Forbidden: must not be privileged'
  warnings:
  - 'already stored, so allowed: spec.items[0].security: Forbidden: must not be privileged'
- after: patch
  spec: '{"items":[{"name":"a","security":{"privileged":true}}],"size":1}'
  warnings:
  - 'already stored, so allowed: spec.items[0].security: Forbidden: must not be privileged'
