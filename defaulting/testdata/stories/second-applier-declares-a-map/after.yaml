- after: force-apply
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  spec: '{"extra":{},"selector":{"os":"linux"},"size":1,"token":""}'
