- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"size":1,"token":""}'
- after: client-side-apply
  record: spec.items covered, spec.items default, spec.items[name=random-1].image default, spec.items[name=random-1].name default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"app:2","name":"random-1","resources":{}}],"size":1,"token":"","version":"2"}'
