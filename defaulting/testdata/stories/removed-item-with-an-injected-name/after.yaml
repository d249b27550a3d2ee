- after: apply
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{}},{"image":"mine","name":"proxy","resources":{}}],"token":""}'
- after: apply
  record: spec.items covered, spec.items[name=proxy] default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"a","resources":{}}],"token":""}'
