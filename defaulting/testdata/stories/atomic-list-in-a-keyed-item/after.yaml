- after: client-side-apply
  record: '{"f:spec":{"f:items":{"k:{\"name\":\"A\"}":{"f:env":{"atomic":true}}}}}'
  spec: '{"extra":{},"items":[{"env":[{"name":"X"}],"name":"A","resources":{}}],"size":1,"token":""}'
