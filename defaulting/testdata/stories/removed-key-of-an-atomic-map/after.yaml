- after: apply
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  spec: '{"selector":{"os":"windows","zone":"a"}}'
- after: apply
  record: '{"f:spec":{"f:selector":{"atomic":true,"f:os":"+951fb547"}}}'
  spec: '{"selector":{"os":"linux","zone":"a"}}'
