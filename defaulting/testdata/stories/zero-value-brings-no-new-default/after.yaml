- after: client-side-apply
  spec: '{"extra":{},"token":""}'
- after: patch
