- after: create
  record: spec.tolerations covered
  spec: '{"extra":{},"token":"","tolerations":[{"value":"a"}]}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.tolerations[0].key: Required value'
  runs: 2
- after: patch
  spec: '{"extra":{},"token":"","tolerations":[{"key":"k"},{"value":"a"}]}'
  warnings:
  - 'already stored, so allowed: spec.tolerations[1].key: Required value'
