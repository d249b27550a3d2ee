- after: create
  spec: '{"items":[{"image":"proxy:2","name":"proxy","security":{"runAsUser":1}}],"size":1}'
- after: update
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+aa72625d","f:name":"+5f441443","f:security":{"f:runAsUser":"+83dcefb7"}}}}}'
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{},"security":{"runAsUser":1}}],"size":1,"token":"","version":"3"}'
- after: replace
  runs: 5
  spec: '{"items":[{"image":"proxy:2","name":"proxy","resources":{},"security":{"runAsUser":1}}],"size":1}'
  warnings:
  - spec.items[0].security keeps its stored value, which is not today's default; set it to change it
