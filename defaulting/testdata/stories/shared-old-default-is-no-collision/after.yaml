- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}}}}'
  spec: '{"items":[{"name":"a","pull":"IfNotPresent"}]}'
- after: apply
  runs: 3
  spec: '{"items":[{"name":"a","pull":"IfNotPresent"},{"name":"b","pull":"IfNotPresent"}]}'
