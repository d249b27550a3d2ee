- after: client-side-apply
  record: '{"f:spec":{"f:items":{"k:{\"name\":\"A\"}":{"f:env":{"atomic":true}}}}}'
  spec: '{"items":[{"env":[{"name":"X"}],"name":"A"}],"size":1}'
