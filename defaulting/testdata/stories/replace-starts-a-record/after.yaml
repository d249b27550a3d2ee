- after: client-side-apply
  spec: '{"extra":{},"items":[],"selector":{"os":"mine"},"size":1,"token":""}'
- after: replace
  record: spec.selector covered
