- after: apply
  metadata: '{"labels":{"side":"a"}}'
  record: spec.network covered, spec.network.dns default, spec.network.publish default, spec.network.subdomain default
  runs: 2
  spec: '{"extra":{},"network":{"dns":true,"publish":true,"subdomain":"sub"},"token":""}'
- after: apply
  metadata: '{"labels":{"side":"b"}}'
  runs: 2
- after: replace
  metadata: '{}'
  record: spec.network covered, spec.network.dns default
  runs: 2
  spec: '{"extra":{},"network":{"dns":true},"token":""}'
