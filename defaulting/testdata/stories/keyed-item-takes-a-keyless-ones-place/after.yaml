- after: client-side-apply
  spec: '{"extra":{},"token":""}'
- after: update
  spec: '{"extra":{},"items":[{"name":"","resources":{"limits":{"cpu":"500m"}}}],"token":""}'
- after: client-side-apply
  record: spec.items covered, spec.items[name=proxy] default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"c","resources":{}}],"token":""}'
