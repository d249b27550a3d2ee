- after: apply
  record: spec.items covered, spec.items[name=a].pull default, spec.network covered, spec.network.dns default, spec.network.publish default, spec.network.subdomain default
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"network":{"dns":true,"publish":true,"subdomain":"sub"},"token":""}'
- after: apply
  runs: 2
- after: replace
  record: spec.items covered, spec.items[name=a].pull default, spec.network covered, spec.network.dns default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"network":{"dns":true},"token":""}'
