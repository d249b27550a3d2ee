- after: force-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:ports":{"k:{\"port\":3}":{"atomic":true}}}}'
  spec: '{"extra":{},"ports":[{"port":3}],"size":1,"token":""}'
