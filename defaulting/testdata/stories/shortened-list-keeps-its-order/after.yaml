- after: force-apply
  spec: '{"args":["c","c","a"],"extra":{},"size":1,"token":""}'
- after: force-apply
  spec: '{"args":["c","a"],"extra":{},"size":1,"token":""}'
