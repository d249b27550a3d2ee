- after: client-side-apply
  spec: '{"network":{"dns":true},"size":1}'
- after: replace
  runs: 2
  spec: '{"network":{"dns":true}}'
- after: replace
  runs: 2
  spec: '{"network":{"dns":false}}'
