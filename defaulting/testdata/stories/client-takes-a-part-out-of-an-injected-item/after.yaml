- after: create
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","pull":"IfNotPresent","resources":{}}],"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"proxy","pull":"IfNotPresent","resources":{}}],"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+aa72625d","f:name":"+5f441443","f:pull":"+01019f19"}}}}'
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","pull":"Always","resources":{}}],"size":1,"token":""}'
