- after: create
  metadata: '{"labels":{"side":"a"}}'
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: patch
  metadata: '{"labels":{"side":"b"}}'
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"},"k:{\"name\":\"b\"}":{"f:pull":"+114342eb"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"IfNotPresent","resources":{}},{"name":"c","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: replace
  metadata: '{"labels":{"side":"a"}}'
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"},"k:{\"name\":\"b\"}":{"f:pull":"+114342eb"},"k:{\"name\":\"c\"}":{"f:pull":"+01019f19"}}}}'
  runs: 5
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"IfNotPresent","resources":{}},{"name":"c","pull":"Always","resources":{}}],"token":""}'
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
  - spec.items[1].pull keeps its stored value, which is not today's default; set it to change it
