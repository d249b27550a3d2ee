- after: force-apply
  record: '{"f:spec":{"f:rules":{"atomic":true,"k:{\"name\":\"rule0\"}":{"f:name":"+875c02d9"},"k:{\"name\":\"rule1\"}":{"f:name":"+9e473398"}}}}'
  spec: '{"extra":{},"rules":[{"action":"","name":"rule0"},{"action":"c","after":"90s","name":"rule1"}],"size":1,"token":""}'
- after: force-apply
  record: '{"f:spec":{"f:rules":{"atomic":true,"k:{\"name\":\"rule0\"}":{"f:name":"+875c02d9"}}}}'
  runs: 10
  spec: '{"extra":{},"rules":[{"action":"","after":"90s","name":"rule0"}],"size":1,"token":""}'
