- after: force-apply
  spec: '{"selector":{"os":"any"},"size":1}'
- after: force-apply
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  spec: '{"selector":{"os":"linux"},"size":1}'
