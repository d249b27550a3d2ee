- after: force-apply
  record: spec.items covered, spec.items[name=a].pull default, spec.template covered
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"template":{"metadata":{}},"token":""}'
