- after: client-side-apply
  spec: '{"items":[{"image":"proxy:2","name":"proxy"}],"size":1}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"agent\"}":{"f:image":"+d35cd6be","f:name":"+fd769c64","f:pull":"+01019f19"}}}}'
  runs: 2
  spec: '{"items":[{"image":"random-1","name":"agent","pull":"Always"}],"size":1}'
