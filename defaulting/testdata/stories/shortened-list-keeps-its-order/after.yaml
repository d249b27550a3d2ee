- after: force-apply
  spec: '{"args":["c","c","a"],"size":1}'
- after: force-apply
  spec: '{"args":["c","a"],"size":1}'
