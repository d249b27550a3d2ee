- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+01019f19"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"token":""}'
- after: patch
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"size":1,"token":""}'
