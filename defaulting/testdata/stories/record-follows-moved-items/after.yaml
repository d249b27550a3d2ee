- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}},"f:tolerations":{"atomic":true,"i:0":{"f:operator":"+4011de23"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"Never","resources":{}}],"token":"","tolerations":[{"key":"a","operator":"Exists"},{"key":"b","operator":"Gt"}]}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}},"f:tolerations":{"atomic":true,"i:0":{"f:operator":"+57b5319d"},"i:2":{"f:operator":"+4011de23"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}},{"name":"b","pull":"Never","resources":{}}],"token":"","tolerations":[{"key":"new","operator":"Equal"},{"key":"b","operator":"Gt"},{"key":"a","operator":"Exists"}]}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"b\"}":{"f:pull":"+01019f19"},"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}},"f:tolerations":{"atomic":true,"i:0":{"f:operator":"+4011de23"},"i:1":{"f:operator":"+57b5319d"},"i:2":{"f:operator":"+57b5319d"}}}}'
  runs: 4
  spec: '{"extra":{},"items":[{"name":"b","pull":"Always","resources":{}},{"name":"a","pull":"IfNotPresent","resources":{}}],"token":"","tolerations":[{"key":"a","operator":"Exists"},{"key":"new","operator":"Equal"},{"key":"b","operator":"Equal"}]}'
  warnings:
  - spec.items[1].pull keeps its stored value, which is not today's default; set it to change it
  - spec.tolerations[0].operator keeps its stored value, which is not today's default; set it to change it
