- after: force-apply
  record: '{"f:spec":{"f:template":{"f:metadata":{"f:labels":{"atomic":true,".":"+","f:managed":"+f47a0675"}}}}}'
  spec: '{"extra":{},"size":1,"template":{"metadata":{"labels":{"managed":"yes"}}},"token":""}'
- after: patch
