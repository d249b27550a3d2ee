- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","port":1,"resources":{}},{"name":"b","resources":{}}],"token":""}'
- after: patch
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","port":2,"resources":{}},{"name":"b","resources":{}}],"token":""}'
- after: patch
  refused: 'admission webhook "validate.ratchet.example.com" denied the request: [spec.items[0].pull: Required value: a port needs one, spec.items[1].pull: Required value: a port needs one]'
  runs: 3
