- after: create
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}}],"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"proxy\"}":{".":"+","f:image":"+aa72625d","f:name":"+5f441443"}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"env":[{"name":"X"}],"name":"c","resources":{}},{"name":"b","resources":{"limits":{"cpu":"0.5"}}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"c\"}":{"f:port":"+71938bf8"},"k:{\"name\":\"a\"}":{"f:port":"+0694bb6e"}}}}'
  runs: 10
  spec: '{"extra":{},"items":[{"env":[{"name":"X"}],"name":"c","port":9000,"resources":{}},{"name":"a","port":9001,"resources":{}},{"name":"b","resources":{"limits":{"cpu":"0.5"}}}],"token":""}'
