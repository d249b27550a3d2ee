- after: force-apply
  spec: '{"extra":{},"items":[],"size":2,"token":""}'
- after: client-side-apply
  runs: 2
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"size":2,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"agent\"}":{"f:image":"+d35cd6be","f:name":"+fd769c64","f:pull":"+01019f19"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"size":2,"token":""}'
