- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}}],"size":2,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+aa72625d","f:name":"+5f441443"}}}}'
