- after: create
  record: '{"f:spec":{"f:args":{"atomic":true,"i:1":"+b7eff28e"},"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+01019f19"}}}}'
  spec: '{"args":["a","-v"],"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"token":""}'
