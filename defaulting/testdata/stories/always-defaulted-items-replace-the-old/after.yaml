- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}}],"size":1,"token":""}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"agent\"}":{"f:image":"+d35cd6be","f:name":"+fd769c64","f:pull":"+01019f19"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"size":1,"token":""}'
