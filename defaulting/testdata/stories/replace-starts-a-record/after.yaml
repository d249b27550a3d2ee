- after: client-side-apply
  spec: '{"items":[],"selector":{"os":"mine"},"size":1}'
- after: replace
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
