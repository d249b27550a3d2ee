- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  spec: '{"items":[{"image":"proxy:2","name":"proxy"},{"name":"a"}]}'
- after: patch
  spec: '{"items":[{"name":"a"},{"image":"proxy:2","name":"proxy"}]}'
- after: replace
  runs: 2
  spec: '{"items":[{"image":"new","name":"a"},{"image":"proxy:2","name":"proxy"}]}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
