- after: create
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}}],"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=proxy] default, spec.items[name=proxy].image default, spec.items[name=proxy].name default
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"env":[{"name":"X"}],"name":"c","resources":{}},{"name":"b","resources":{"limits":{"cpu":"0.5"}}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=a].port default, spec.items[name=c].port default
  runs: 10
  spec: '{"extra":{},"items":[{"env":[{"name":"X"}],"name":"c","port":9000,"resources":{}},{"name":"a","port":9001,"resources":{}},{"name":"b","resources":{"limits":{"cpu":"0.5"}}}],"token":""}'
