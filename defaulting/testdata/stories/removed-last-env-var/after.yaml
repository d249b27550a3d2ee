- after: apply
  record: spec.items covered
  spec: '{"extra":{},"items":[{"env":[{"name":"DEBUG"}],"name":"a","resources":{}}],"token":""}'
- after: apply
  record: spec.items covered, spec.items[name=a].env default, spec.items[name=a].env[name=LOG].name default, spec.items[name=a].env[name=LOG].value default
  runs: 2
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}}],"token":""}'
- after: apply
  record: spec.items covered
  spec: '{"extra":{},"items":[{"env":[{"name":"DEBUG"}],"name":"a","resources":{}}],"token":""}'
- after: apply
  record: spec.items covered, spec.items[name=a].env default, spec.items[name=a].env[name=LOG].name default, spec.items[name=a].env[name=LOG].value default
  runs: 2
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}}],"token":""}'
