- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"debug","resources":{},"security":{"privileged":true}},{"name":"a","resources":{}}],"tier":"GOLD","token":""}'
- after: patch
  runs: 3
  spec: '{"extra":{},"items":[{"name":"debug","resources":{},"security":{"privileged":true}},{"name":"a","resources":{}}],"size":2,"tier":"GOLD","token":""}'
