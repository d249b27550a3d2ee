- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
