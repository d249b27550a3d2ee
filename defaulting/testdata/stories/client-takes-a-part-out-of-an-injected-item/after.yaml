- after: create
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","pull":"IfNotPresent","resources":{}}],"size":1,"token":""}'
- after: patch
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"proxy","pull":"IfNotPresent","resources":{}}],"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items default, spec.items[name=proxy].image default, spec.items[name=proxy].name default, spec.items[name=proxy].pull default
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","pull":"Always","resources":{}}],"size":1,"token":""}'
