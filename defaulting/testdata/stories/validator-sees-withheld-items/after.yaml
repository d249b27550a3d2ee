- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: patch
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"size":2,"token":""}'
  warnings:
  - 'already stored, so allowed: spec.items[0].security: Forbidden: must not be privileged'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items[1].security: Forbidden: must not be privileged'
  runs: 3
