- after: create
  spec: '{"extra":{},"items":[{"name":"a","pull":"Never","resources":{}}],"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"?69efc8f1"}}}}'
  runs: 2
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
- after: update
