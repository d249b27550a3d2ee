- after: apply
  record: spec.items covered, spec.items[name=a].pull default, spec.items[name=a].security default, spec.items[name=a].security.runAsUser default, spec.items[name=envoy] default, spec.items[name=envoy].image default, spec.items[name=envoy].name default, spec.selector covered, spec.selector.os default, spec.tolerations covered, spec.tolerations[0].operator default, spec.tolerations[1].operator default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{},"security":{"runAsUser":1}},{"image":"envoy:1","name":"envoy","resources":{}}],"selector":{"os":"any","zone":"a"},"token":"","tolerations":[{"key":"a","operator":"Exists"},{"key":"b","operator":"Exists"}]}'
- after: apply
  runs: 3
- after: replace
  runs: 3
- after: client-side-apply
  runs: 3
