- after: create
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"agent\"}":{"f:image":"+d35cd6be","f:name":"+fd769c64","f:pull":"+01019f19"}}}}'
  runs: 5
  warnings:
  - spec.items[0].image keeps its stored value, which is not today's default; set it to change it
- after: replace
  record: none
  runs: 3
