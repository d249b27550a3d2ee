- after: client-side-apply
  spec: '{"extra":{},"rules":[{"action":"","name":"rule0"}],"size":1,"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:rules":{"atomic":true,".":"+","k:{\"name\":\"rule0\"}":{"f:name":"+875c02d9"}}}}'
