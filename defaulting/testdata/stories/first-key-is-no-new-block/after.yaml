- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  record: spec.selector covered
  runs: 2
  spec: '{"extra":{},"selector":{"zone":"a"},"size":1,"token":""}'
