- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:image":"+90f30c32","f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  spec: '{"extra":{},"items":[{"image":"app:","name":"c","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 3
  spec: '{"extra":{},"items":[{"name":"c","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
