- after: client-side-apply
  spec: '{"size":1,"tier":"bronze"}'
- after: replace
  spec: '{"size":1,"tls":false}'
