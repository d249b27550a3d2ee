- after: create
  spec: '{"size":1}'
- after: patch
  runs: 3
  spec: '{"size":2}'
- after: patch
  runs: 3
  spec: '{"size":2,"tls":true}'
  warnings:
  - 'allowed only because of a default that this object lacks; set it: spec.tier: Required value: tls needs one'
- after: patch
  runs: 3
  spec: '{"size":3,"tls":true}'
