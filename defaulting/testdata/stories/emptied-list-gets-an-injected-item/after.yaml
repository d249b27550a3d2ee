- after: create
  spec: '{"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+815f319e","f:name":"+5f441443"}}}}'
  runs: 3
  spec: '{"items":[{"image":"proxy:1","name":"proxy"}],"size":1,"version":"1"}'
