- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"env":[{"name":"DEBUG"}],"name":"a","resources":{}}],"token":""}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}}],"token":""}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"env":[{"name":"DEBUG"}],"name":"a","resources":{}}],"token":""}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}}],"token":""}'
