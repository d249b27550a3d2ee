- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+815f319e","f:name":"+5f441443"}}}}'
  runs: 10
  spec: '{"extra":{},"items":[{"image":"proxy:1","name":"proxy","resources":{}}],"size":1,"token":"","version":"1"}'
