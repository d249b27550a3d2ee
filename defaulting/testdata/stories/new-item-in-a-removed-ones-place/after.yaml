- after: create
  spec: '{"extra":{},"items":[{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"envoy\"}":{".":"+","f:image":"+e363e0aa","f:name":"+9d375008"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"A","resources":{}},{"name":"c","resources":{}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"agent\"}":{"f:image":"+90f30c32","f:port":"+71938bf8"},"k:{\"name\":\"envoy\"}":{"f:image":"+e363e0aa"}}}}'
  runs: 5
  spec: '{"extra":{},"items":[{"image":"app:","name":"agent","port":9000,"resources":{}},{"image":"envoy:1","name":"envoy","resources":{}}],"size":1,"token":""}'
  warnings:
  - spec.items[1].image keeps its stored value, which is not today's default; set it to change it
