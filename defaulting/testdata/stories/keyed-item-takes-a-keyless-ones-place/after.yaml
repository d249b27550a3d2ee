- after: client-side-apply
  spec: '{"extra":{},"token":""}'
- after: update
  spec: '{"extra":{},"items":[{"name":"","resources":{"limits":{"cpu":"500m"}}}],"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"c","resources":{}}],"token":""}'
