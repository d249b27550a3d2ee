- after: create
  record: spec.args covered, spec.args[1] default, spec.items covered, spec.items[name=a].pull default
  spec: '{"args":["a","-v"],"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"token":""}'
