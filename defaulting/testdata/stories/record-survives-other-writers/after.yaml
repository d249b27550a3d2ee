- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: update
  metadata: '{"labels":{"a":"b"}}'
- after: update
  spec: '{"extra":{},"items":[{"image":"new","name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: force-apply
  runs: 3
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
