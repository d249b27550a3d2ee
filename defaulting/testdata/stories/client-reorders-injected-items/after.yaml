- after: client-side-apply
  spec: '{"items":[{"image":"random-1","name":"agent","pull":"Always"},{"image":"envoy:1","name":"envoy"}],"size":2}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"envoy"},{"name":"agent"}],"size":2}'
