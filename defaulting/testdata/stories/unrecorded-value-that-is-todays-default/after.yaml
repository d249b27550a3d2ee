- after: create
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  runs: 2
- after: replace
  runs: 2
