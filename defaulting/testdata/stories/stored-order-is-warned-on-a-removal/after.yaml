- after: create
  record: spec.items covered, spec.items[name=envoy] default, spec.items[name=envoy].image default, spec.items[name=envoy].name default, spec.items[name=proxy] default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"image":"x","name":"a","resources":{}},{"name":"c","resources":{}},{"name":"b","resources":{},"security":{"privileged":true}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=proxy] default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"b","resources":{},"security":{"privileged":true}}],"size":1,"token":""}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
