- after: client-side-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: client-side-apply
  spec: '{"every":"1m30s","extra":{},"size":1,"token":""}'
