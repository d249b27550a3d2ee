- after: force-apply
  spec: '{"extra":{},"items":[{"image":"envoy:1","name":"envoy","port":9000,"resources":{}}],"size":1,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,".":"+","k:{\"name\":\"envoy\"}":{"f:image":"+e363e0aa","f:name":"+9d375008","f:port":"+71938bf8"}}}}'
