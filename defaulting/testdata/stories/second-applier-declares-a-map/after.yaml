- after: force-apply
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
- after: force-apply
  record: spec.selector covered
  spec: '{"extra":{},"selector":{"os":"linux"},"size":1,"token":""}'
