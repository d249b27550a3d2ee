- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"},"k:{\"name\":\"envoy\"}":{".":"+","f:image":"+e363e0aa","f:name":"+9d375008"}}}}'
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"image":"x","name":"a","resources":{}},{"name":"c","resources":{}},{"name":"b","resources":{},"security":{"privileged":true}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"name":"b","resources":{},"security":{"privileged":true}}],"size":1,"token":""}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
