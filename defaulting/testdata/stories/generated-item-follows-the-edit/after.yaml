- after: client-side-apply
  spec: '{"items":[{"image":"app:","name":"random-1"}],"size":1}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"random-1\"}":{"f:image":"+85e71eb4","f:name":"+d35cd6be"}}}}'
  runs: 3
  spec: '{"items":[{"image":"app:2","name":"random-1"}],"size":1,"version":"2"}'
