- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"},"k:{\"name\":\"envoy\"}":{".":"+","f:image":"+e363e0aa","f:name":"+9d375008"}}}}'
  spec: '{"items":[{"image":"proxy:2","name":"proxy"},{"image":"x","name":"a"},{"name":"c"},{"name":"b","security":{"privileged":true}},{"image":"envoy:1","name":"envoy"}],"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  runs: 2
  spec: '{"items":[{"image":"proxy:2","name":"proxy"},{"name":"b","security":{"privileged":true}}],"size":1}'
  warnings:
  - spec.items keeps its stored order, which is not today's default; list every item to change it
