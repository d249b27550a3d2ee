- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: update
