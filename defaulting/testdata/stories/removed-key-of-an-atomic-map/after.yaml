- after: apply
  record: '{"f:spec":{"f:selector":{"atomic":true}}}'
  spec: '{"extra":{},"selector":{"os":"windows","zone":"a"},"token":""}'
- after: apply
  record: '{"f:spec":{"f:selector":{"atomic":true,"f:os":"+951fb547"}}}'
  spec: '{"extra":{},"selector":{"os":"linux","zone":"a"},"token":""}'
