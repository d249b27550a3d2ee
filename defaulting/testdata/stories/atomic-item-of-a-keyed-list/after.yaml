- after: force-apply
  spec: '{"size":1}'
- after: patch
  record: '{"f:spec":{"f:ports":{"k:{\"port\":3}":{"atomic":true}}}}'
  spec: '{"ports":[{"port":3}],"size":1}'
