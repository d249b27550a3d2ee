- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"a","pull":"Never","resources":{}}],"token":""}'
- after: replace
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"a","pull":"Always","resources":{}}],"token":""}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
