- after: create
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}},{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default, spec.items[name=agent] default, spec.items[name=agent].image default, spec.items[name=agent].name default, spec.items[name=agent].pull default
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}},{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":""}'
