- after: create
  spec: '{"extra":{},"image":"a","token":"","version":"1"}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: spec.version: Invalid value: "1": must rise with each update'
  runs: 2
- after: patch
  spec: '{"extra":{},"image":"b","token":"","version":"2"}'
