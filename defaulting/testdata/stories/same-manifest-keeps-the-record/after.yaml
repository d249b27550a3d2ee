- after: client-side-apply
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
- after: client-side-apply
  record: spec.selector covered
  spec: '{"extra":{},"selector":{"os":"linux","zone":"a"},"size":1,"token":""}'
- after: client-side-apply
