- after: force-apply
  record: spec.items covered, spec.items[name=random-1] default, spec.items[name=random-1].image default, spec.items[name=random-1].name default
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"size":1,"token":""}'
