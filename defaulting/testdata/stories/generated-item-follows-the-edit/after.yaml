- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"size":1,"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"random-1\"}":{"f:image":"+85e71eb4","f:name":"+d35cd6be"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"image":"app:2","name":"random-1","resources":{}}],"size":1,"token":"","version":"2"}'
