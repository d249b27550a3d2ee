- after: force-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
