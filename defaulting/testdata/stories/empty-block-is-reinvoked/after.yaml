- after: apply
  metadata: '{"labels":{"side":"a"}}'
  record: '{"f:spec":{"f:network":{"atomic":true,"f:dns":"+fdfc4c8d","f:publish":"+fdfc4c8d","f:subdomain":"+d4386671"}}}'
  runs: 2
  spec: '{"extra":{},"network":{"dns":true,"publish":true,"subdomain":"sub"},"token":""}'
- after: apply
  metadata: '{"labels":{"side":"b"}}'
  runs: 2
- after: replace
  metadata: '{}'
  record: '{"f:spec":{"f:network":{"atomic":true,"f:dns":"+fdfc4c8d"}}}'
  runs: 2
  spec: '{"extra":{},"network":{"dns":true},"token":""}'
