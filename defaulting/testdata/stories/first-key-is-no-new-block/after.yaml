- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  runs: 2
  spec: '{"extra":{},"selector":{"zone":"a"},"size":1,"token":""}'
