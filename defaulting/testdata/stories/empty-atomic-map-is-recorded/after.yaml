- after: force-apply
  record: '{"f:spec":{"f:selector":{"atomic":true,".":"+","f:os":"+976d7e6e"}}}'
  spec: '{"extra":{},"selector":{"os":"any"},"size":1,"token":""}'
