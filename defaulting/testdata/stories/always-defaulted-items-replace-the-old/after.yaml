- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}}],"size":1,"token":""}'
- after: apply
  record: spec.items covered, spec.items default, spec.items[name=agent].image default, spec.items[name=agent].name default, spec.items[name=agent].pull default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"size":1,"token":""}'
