- after: client-side-apply
  spec: '{"items":[{"image":"envoy:1","name":"envoy"}],"size":1}'
- after: update
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"envoy\"}":{"f:image":"+e363e0aa","f:name":"+9d375008"}}}}'
