- after: force-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"random-1\"}":{".":"+","f:image":"+90f30c32","f:name":"+d35cd6be"}}}}'
  spec: '{"extra":{},"items":[{"image":"app:","name":"random-1","resources":{}}],"size":1,"token":""}'
