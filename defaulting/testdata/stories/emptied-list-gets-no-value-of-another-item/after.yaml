- after: force-apply
  spec: '{"extra":{},"items":[],"size":2,"token":""}'
- after: client-side-apply
  runs: 2
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"size":2,"token":""}'
- after: force-apply
  record: spec.items covered, spec.items default, spec.items[name=agent].image default, spec.items[name=agent].name default, spec.items[name=agent].pull default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"size":2,"token":""}'
