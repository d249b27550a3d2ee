- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a"}]}'
- after: patch
  refused: |-
    admission webhook "validate.ratchet.example.com" denied the request: spec.items: Required value: each item needs an image
    spec.items: Required value: each item needs an image
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items: Required value: each item needs an image'
- after: patch
  spec: '{"items":[{"name":"a"},{"image":"b","name":"b"}]}'
  warnings:
  - 'already stored, so allowed: spec.items: Required value: each item needs an image'
- after: patch
  spec: '{"items":[{"name":"a"}]}'
  warnings:
  - 'already stored, so allowed: spec.items: Required value: each item needs an image'
