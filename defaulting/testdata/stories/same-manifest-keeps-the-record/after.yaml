- after: client-side-apply
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  spec: '{"extra":{},"selector":{"os":"linux","zone":"a"},"size":1,"token":""}'
- after: client-side-apply
