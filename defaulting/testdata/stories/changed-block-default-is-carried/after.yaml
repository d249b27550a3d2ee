- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:image":"+90f30c32","f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  spec: '{"items":[{"image":"app:","name":"c","security":{"runAsNonRoot":true}}]}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 3
  spec: '{"items":[{"name":"c","security":{"runAsNonRoot":true}}]}'
