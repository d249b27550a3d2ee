- after: create
  spec: '{"items":[{"name":"a","pull":"Never"}],"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"?69efc8f1"}}}}'
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
- after: update
  spec: '{"extra":{},"items":[{"name":"a","pull":"Never","resources":{}}],"size":1,"token":""}'
