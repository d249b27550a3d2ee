- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"Never","resources":{}}],"token":""}'
- after: patch
  record: none
  spec: '{"extra":{},"token":""}'
