- after: force-apply
  record: spec.selector covered, spec.selector default, spec.selector.os default
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
