- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a","security":{"privileged":true}}]}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 2
  spec: '{"items":[{"name":"a","security":{"runAsNonRoot":true}}]}'
