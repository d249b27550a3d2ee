- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: delete
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: only a gold Widget may be deleted'
- after: delete
  gone: true
