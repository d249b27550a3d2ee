- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"token":""}'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"size":1,"token":""}'
