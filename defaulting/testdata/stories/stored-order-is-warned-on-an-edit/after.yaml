- after: create
  record: spec.items covered, spec.items[name=proxy] default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"a","pull":"Never","resources":{}}],"token":""}'
- after: replace
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"a","pull":"Always","resources":{}}],"token":""}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
