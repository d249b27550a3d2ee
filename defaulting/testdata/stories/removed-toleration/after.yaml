- after: apply
  record: '{"f:spec":{"f:tolerations":{"atomic":true,"i:0":{"f:operator":"+57b5319d"}}}}'
  spec: '{"extra":{},"token":"","tolerations":[{"key":"gpu","operator":"Equal"}]}'
- after: apply
  record: '{"f:spec":{"f:tolerations":{"atomic":true,".":"+","i:0":{"f:key":"+f3534e16","f:operator":"+57b5319d"}}}}'
  runs: 2
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"spot","operator":"Equal"}]}'
