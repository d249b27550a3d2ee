- after: create
  spec: '{"size":1}'
- after: patch
  record: '{"f:spec":{"f:tolerations":{"atomic":true}}}'
  spec: '{"size":1,"tolerations":[{"value":""}]}'
- after: update
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{}]}'
