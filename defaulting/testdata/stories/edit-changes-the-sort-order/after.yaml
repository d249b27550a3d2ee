- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=a].env default, spec.items[name=a].env[name=LOG].name default, spec.items[name=a].env[name=LOG].value default, spec.items[name=b].env default, spec.items[name=b].env[name=LOG].name default, spec.items[name=b].env[name=LOG].value default, spec.items[name=c].env default, spec.items[name=c].env[name=LOG].name default, spec.items[name=c].env[name=LOG].value default, spec.items[name=proxy].env default, spec.items[name=proxy].env[name=LOG].name default, spec.items[name=proxy].env[name=LOG].value default
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}},{"env":[{"name":"LOG","value":"info"}],"name":"b","resources":{}},{"env":[{"name":"LOG","value":"info"}],"name":"proxy","resources":{}},{"env":[{"name":"LOG","value":"info"}],"name":"c","resources":{}}],"token":""}'
- after: replace
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"c","resources":{}},{"image":"x","name":"b","resources":{}}],"token":""}'
