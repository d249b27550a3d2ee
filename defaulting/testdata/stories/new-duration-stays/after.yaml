- after: client-side-apply
  spec: '{"size":1}'
- after: client-side-apply
  spec: '{"every":"1m30s","size":1}'
