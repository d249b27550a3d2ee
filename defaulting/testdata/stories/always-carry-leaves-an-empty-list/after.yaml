- after: force-apply
  spec: '{"size":1}'
- after: patch
  spec: '{"rules":[],"size":1}'
