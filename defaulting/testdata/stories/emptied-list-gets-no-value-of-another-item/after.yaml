- after: force-apply
  spec: '{"items":[],"size":2}'
- after: client-side-apply
  runs: 3
  spec: '{"items":[{"image":"app:","name":"random-1"}],"size":2}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"agent\"}":{"f:image":"+d35cd6be","f:name":"+fd769c64","f:pull":"+01019f19"}}}}'
  runs: 2
  spec: '{"items":[{"image":"random-1","name":"agent","pull":"Always"}],"size":2}'
