- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":2,"token":""}'
- after: client-side-apply
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"envoy","resources":{}},{"name":"agent","resources":{}}],"size":2,"token":""}'
