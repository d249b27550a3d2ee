- after: create
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  record: '{"f:spec":{"f:metadata":{"atomic":true,"f:subdomain":"+d4386671"}}}'
  runs: 3
  spec: '{"extra":{},"metadata":{"subdomain":"sub"},"size":2,"token":""}'
