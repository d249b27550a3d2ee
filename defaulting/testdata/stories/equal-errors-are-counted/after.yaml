- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items: Required value: each item needs an image'
  runs: 2
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.items: Required value: each item needs an image'
  runs: 2
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"size":1,"token":""}'
  warnings:
  - 'already stored, so allowed: spec.items: Required value: each item needs an image'
- after: patch
  spec: '{"extra":{},"items":[{"image":"a","name":"a","resources":{}}],"size":1,"token":""}'
