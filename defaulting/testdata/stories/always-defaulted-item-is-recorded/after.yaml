- after: create
  spec: '{"size":2}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"a"}]}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  spec: '{"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a"}]}'
