- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  runs: 10
  spec: '{"extra":{},"items":[{"image":"proxy:1","name":"proxy","resources":{}}],"size":1,"token":"","version":"1"}'
