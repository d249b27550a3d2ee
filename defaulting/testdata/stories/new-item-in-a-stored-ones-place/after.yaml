- after: create
  spec: '{"items":[{"image":"proxy:2","name":"proxy"}],"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  runs: 2
  spec: '{"items":[{"image":"proxy:2","name":"proxy"},{"env":[{"name":"X"}],"name":"c"},{"name":"b","resources":{"limits":{"cpu":"0.5"}}}]}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"a\"}":{"f:port":"+0694bb6e"}}}}'
  runs: 3
  spec: '{"items":[{"env":[{"name":"X"}],"name":"c","port":9000},{"name":"a","port":9001},{"name":"b","resources":{"limits":{"cpu":"0.5"}}}]}'
