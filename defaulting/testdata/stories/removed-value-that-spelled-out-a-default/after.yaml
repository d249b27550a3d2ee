- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  spec: '{"items":[{"name":"a","pull":"IfNotPresent"}]}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+01019f19"}}}}'
  spec: '{"items":[{"name":"a","pull":"Always"}]}'
