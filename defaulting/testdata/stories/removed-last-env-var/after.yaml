- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"env":[{"name":"DEBUG"}],"name":"a"}]}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  runs: 2
  spec: '{"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a"}]}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"env":[{"name":"DEBUG"}],"name":"a"}]}'
- after: apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  runs: 2
  spec: '{"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a"}]}'
