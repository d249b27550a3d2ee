- after: force-apply
  record: '{"f:spec":{"f:rules":{"atomic":true,"k:{\"name\":\"rule0\"}":{"f:name":"+875c02d9"},"k:{\"name\":\"rule1\"}":{"f:name":"+9e473398"}}}}'
  spec: '{"rules":[{"name":"rule0"},{"action":"c","after":"90s","name":"rule1"}],"size":1}'
- after: force-apply
  record: '{"f:spec":{"f:rules":{"atomic":true,"k:{\"name\":\"rule0\"}":{"f:name":"+875c02d9"}}}}'
  runs: 3
  spec: '{"rules":[{"after":"90s","name":"rule0"}],"size":1}'
