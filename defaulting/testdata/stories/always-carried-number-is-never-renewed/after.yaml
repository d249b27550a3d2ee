- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"}}}}'
  spec: '{"extra":{},"items":[{"name":"b","port":9001,"resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"},"k:{\"name\":\"c\"}":{"f:port":"+0694bb6e"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"b","port":9001,"resources":{}},{"name":"c","port":9001,"resources":{}}],"token":""}'
