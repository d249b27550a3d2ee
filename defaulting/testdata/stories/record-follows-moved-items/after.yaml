- after: apply
  record: spec.items covered, spec.items[name=a].pull default, spec.tolerations covered, spec.tolerations[0].operator default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"Never","resources":{}}],"token":"","tolerations":[{"key":"a","operator":"Exists"},{"key":"b","operator":"Gt"}]}'
- after: patch
  record: spec.items covered, spec.items[name=a].pull default, spec.tolerations covered, spec.tolerations[0].operator default, spec.tolerations[2].operator default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"Never","resources":{}}],"token":"","tolerations":[{"key":"new","operator":"Equal"},{"key":"b","operator":"Gt"},{"key":"a","operator":"Exists"}]}'
- after: force-apply
  record: spec.items covered, spec.items[name=a].pull default, spec.items[name=b].pull default, spec.tolerations covered, spec.tolerations[0].operator default, spec.tolerations[1].operator default, spec.tolerations[2].operator default
  runs: 4
  spec: '{"extra":{},"items":[{"name":"b","pull":"Always","resources":{}},{"name":"a","pull":"IfNotPresent","resources":{}}],"token":"","tolerations":[{"key":"a","operator":"Exists"},{"key":"new","operator":"Equal"},{"key":"b","operator":"Equal"}]}'
  warnings:
  - spec.items[1].pull keeps its stored value, which is not today's default; set it to change it
  - spec.tolerations[0].operator keeps its stored value, which is not today's default; set it to change it
