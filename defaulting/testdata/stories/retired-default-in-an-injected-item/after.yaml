- after: force-apply
  spec: '{"items":[{"image":"envoy:1","name":"envoy","port":9000}],"size":1}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"envoy\"}":{"f:image":"+e363e0aa","f:name":"+9d375008","f:port":"+71938bf8"}}}}'
