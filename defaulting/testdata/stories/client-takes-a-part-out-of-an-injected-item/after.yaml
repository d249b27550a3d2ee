- after: create
  spec: '{"items":[{"image":"proxy:2","name":"proxy","pull":"IfNotPresent"}],"size":1}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"proxy","pull":"IfNotPresent"}],"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"proxy\"}":{"f:image":"+aa72625d","f:name":"+5f441443","f:pull":"+01019f19"}}}}'
  spec: '{"items":[{"image":"proxy:2","name":"proxy","pull":"Always"}],"size":1}'
