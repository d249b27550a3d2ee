- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+01019f19"}}}}'
  spec: '{"items":[{"name":"a","pull":"Always"}]}'
- after: patch
  spec: '{"items":[{"name":"a","pull":"Always"}],"size":1}'
