- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  spec: '{"items":[{"name":"a","pull":"IfNotPresent"}]}'
- after: patch
  spec: '{"items":[{"name":"a","pull":"IfNotPresent"}],"size":1}'
