- after: client-side-apply
  spec: '{"extra":{},"image":"app:","token":""}'
- after: update
