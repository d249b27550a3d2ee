- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a"},{"image":"mine","name":"proxy"}]}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  spec: '{"items":[{"image":"proxy:2","name":"proxy"},{"name":"a"}]}'
