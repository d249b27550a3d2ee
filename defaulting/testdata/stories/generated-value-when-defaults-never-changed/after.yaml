- after: create
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items default, spec.items[name=agent].image default, spec.items[name=agent].name default, spec.items[name=agent].pull default
  runs: 5
  warnings:
  - spec.items[0].image keeps its stored value, which is not today's default; set it to change it
- after: replace
  record: none
  runs: 3
