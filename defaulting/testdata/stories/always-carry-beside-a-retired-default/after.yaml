- after: client-side-apply
  spec: '{"extra":{},"size":1,"tier":"bronze","token":""}'
- after: replace
  spec: '{"extra":{},"size":1,"token":""}'
