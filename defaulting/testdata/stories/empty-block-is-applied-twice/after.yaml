- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}},"f:network":{"atomic":true,"f:dns":"+fdfc4c8d","f:publish":"+fdfc4c8d","f:subdomain":"+d4386671"}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"network":{"dns":true,"publish":true,"subdomain":"sub"},"token":""}'
- after: apply
  runs: 2
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+114342eb"}},"f:network":{"atomic":true,"f:dns":"+fdfc4c8d"}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{}}],"network":{"dns":true},"token":""}'
