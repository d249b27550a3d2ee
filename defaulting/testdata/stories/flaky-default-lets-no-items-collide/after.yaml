- after: create
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"}}}}'
  spec: '{"extra":{},"items":[{"name":"a","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"b\"}":{"f:port":"+0694bb6e"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"b","port":9001,"resources":{}}],"token":""}'
  warnings:
  - spec.items[0].port keeps its stored value, which is not today's default; set it to change it
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"b\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"c\"}":{"f:port":"+0694bb6e"}}}}'
  runs: 4
  spec: '{"extra":{},"items":[{"name":"b","port":9000,"resources":{}},{"name":"c","port":9001,"resources":{}}],"token":""}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
