- after: create
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{}}],"token":""}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}}],"token":""}'
