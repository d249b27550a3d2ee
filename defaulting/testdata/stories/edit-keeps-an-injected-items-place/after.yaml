- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"a","resources":{}}],"token":""}'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","resources":{}},{"image":"proxy:2","name":"proxy","resources":{}}],"token":""}'
- after: replace
  runs: 2
  spec: '{"extra":{},"items":[{"image":"new","name":"a","resources":{}},{"image":"proxy:2","name":"proxy","resources":{}}],"token":""}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
