- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a","security":{"privileged":true}}]}'
- after: patch
  runs: 4
  spec: '{"items":[{"name":"a","security":{"privileged":true}}],"size":2}'
  warnings:
  - 'already stored, so allowed: spec.items[1].security: Forbidden: must not be privileged'
- after: patch
  record: none
  runs: 4
  spec: '{"network":{"dns":true,"publish":true},"size":2}'
