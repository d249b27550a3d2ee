- after: apply
  spec: '{"extra":{},"network":{"dns":true,"publish":true,"subdomain":"sub"},"token":""}'
- after: apply
- after: replace
  runs: 2
  spec: '{"extra":{},"network":{"dns":true},"token":""}'
  warnings:
  - spec.network.dns keeps its stored value, which is not today's default; set it to change it
