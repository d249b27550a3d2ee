- after: force-apply
  spec: '{"metadata":{"subdomain":"sub"},"size":2}'
- after: force-apply
  record: '{"f:spec":{"f:metadata":{"atomic":true}}}'
- after: client-side-apply
  spec: '{"metadata":{"subdomain":"sub"},"size":2,"template":{"metadata":{"labels":{}}}}'
- after: update
  record: '{"f:spec":{"f:metadata":{"atomic":true},"f:template":{"f:metadata":{"atomic":true,".":"+"}}}}'
