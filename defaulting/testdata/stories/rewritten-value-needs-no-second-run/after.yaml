- after: client-side-apply
  spec: '{"image":"app:"}'
- after: update
  spec: '{"extra":{},"image":"app:","token":""}'
