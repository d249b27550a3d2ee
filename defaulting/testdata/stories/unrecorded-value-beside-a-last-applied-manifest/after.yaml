- after: client-side-apply
  spec: '{"items":[{"name":"c","port":9000},{"name":"b","port":9001}],"size":1}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:port":"?71938bf8"}}}}'
  spec: '{"items":[{"name":"c","port":9000}],"size":1}'
