- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:pull":"+01019f19"}},"f:template":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","pull":"Always","resources":{}}],"template":{"metadata":{}},"token":""}'
