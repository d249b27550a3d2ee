- after: apply
  record: spec.selector covered
  spec: '{"extra":{},"selector":{"os":"windows","zone":"a"},"token":""}'
- after: apply
  record: spec.selector covered, spec.selector.os default
  spec: '{"extra":{},"selector":{"os":"linux","zone":"a"},"token":""}'
