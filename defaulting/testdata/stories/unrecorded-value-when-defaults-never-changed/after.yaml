- after: create
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}},{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}},"k:{\"name\":\"agent\"}":{".":"+","f:image":"+d35cd6be","f:name":"+fd769c64","f:pull":"+01019f19"}}}}'
  runs: 3
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}},{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":""}'
