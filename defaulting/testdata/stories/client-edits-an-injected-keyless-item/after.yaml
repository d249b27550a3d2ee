- after: create
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"spot","operator":"Equal"}]}'
- after: patch
  record: '{"f:spec":{"f:tolerations":{"atomic":true,".":"+","i:0":{".":"-","f:operator":"+57b5319d"}}}}'
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"gpu","operator":"Equal"}]}'
- after: replace
  record: '{"f:spec":{"f:tolerations":{"atomic":true,".":"+","i:0":{"f:key":"+f3534e16","f:operator":"+57b5319d"}}}}'
  runs: 2
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"spot","operator":"Equal"}]}'
