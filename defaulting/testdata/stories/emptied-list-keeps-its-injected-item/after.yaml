- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}}],"size":2,"token":""}'
- after: force-apply
  record: spec.items covered, spec.items default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
