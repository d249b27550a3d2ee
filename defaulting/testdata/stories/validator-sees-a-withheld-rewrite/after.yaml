- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"debug"},{"name":"a","security":{"privileged":true}}],"tier":"GOLD"}'
- after: patch
  runs: 4
  spec: '{"items":[{"name":"debug"},{"name":"a","security":{"privileged":true}}],"size":2,"tier":"GOLD"}'
  warnings:
  - 'already stored, so allowed: spec.items[0].security: Forbidden: must not be privileged'
  - 'allowed only because of a default that this object lacks; set it: the tier must be in lower case'
