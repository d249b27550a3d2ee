- after: client-side-apply
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
- after: patch
  runs: 2
