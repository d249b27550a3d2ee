- after: client-side-apply
  spec: '{"extra":{},"items":[],"selector":{"os":"mine"},"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
