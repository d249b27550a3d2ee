- after: client-side-apply
  spec: '{"rules":[{"name":"rule0"}],"size":1}'
- after: client-side-apply
  record: '{"f:spec":{"f:rules":{"atomic":true,".":"+","k:{\"name\":\"rule0\"}":{"f:name":"+875c02d9"}}}}'
