- after: create
  spec: '{"items":[{"image":"envoy:1","name":"envoy"}],"size":1}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"envoy\"}":{".":"+","f:image":"+e363e0aa","f:name":"+9d375008"}}}}'
  runs: 2
  spec: '{"items":[{"name":"A"},{"name":"c"},{"image":"envoy:1","name":"envoy"}],"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"agent\"}":{"f:image":"+90f30c32","f:port":"+71938bf8"},"k:{\"name\":\"envoy\"}":{"f:image":"+e363e0aa"}}}}'
  runs: 5
  spec: '{"items":[{"image":"app:","name":"agent","port":9000},{"image":"envoy:1","name":"envoy"}],"size":1}'
  warnings:
  - spec.items[1].image keeps its stored value, which is not today's default; set it to change it
