- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:tolerations":{"atomic":true}}}'
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"value":""}]}'
- after: update
