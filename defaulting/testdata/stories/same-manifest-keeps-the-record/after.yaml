- after: client-side-apply
  spec: '{"selector":{"os":"any"},"size":1}'
- after: client-side-apply
  record: '{"f:spec":{"f:selector":{"atomic":true,".":"+","f:os":"-","f:zone":"-"}}}'
  spec: '{"args":[],"selector":{"os":"linux","zone":"a"},"size":1}'
- after: client-side-apply
