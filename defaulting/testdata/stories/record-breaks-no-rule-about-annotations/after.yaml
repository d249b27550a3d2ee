- after: create
  record: spec.items covered, spec.items[name=a].pull default
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"token":""}'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"size":1,"token":""}'
