- after: create
  spec: '{"extra":{},"items":[{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: patch
  record: spec.items covered, spec.items[name=envoy] default, spec.items[name=envoy].image default, spec.items[name=envoy].name default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"A","resources":{}},{"name":"c","resources":{}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=agent].image default, spec.items[name=agent].port default, spec.items[name=envoy].image default
  runs: 5
  spec: '{"extra":{},"items":[{"image":"app:","name":"agent","port":9000,"resources":{}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
  warnings:
  - spec.items[1].image keeps its stored value, which is not today's default; set it to change it
