- after: client-side-apply
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}}],"size":1,"token":""}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:port":"?71938bf8"}}}}'
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}}],"size":1,"token":""}'
