- after: client-side-apply
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{},"security":{"privileged":true}}],"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"?114342eb","f:security":{".":"?","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 4
  spec: '{"extra":{},"items":[{"name":"a","pull":"IfNotPresent","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
  warnings:
  - spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
