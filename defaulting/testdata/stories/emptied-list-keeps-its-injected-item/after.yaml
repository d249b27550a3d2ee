- after: client-side-apply
  spec: '{"items":[{"image":"proxy:2","name":"proxy"}],"size":2}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+aa72625d","f:name":"+5f441443"}}}}'
