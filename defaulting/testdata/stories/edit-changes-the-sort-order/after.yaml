- after: create
  spec: '{"size":1}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}},"k:{\"name\":\"b\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}},"k:{\"name\":\"proxy\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}},"k:{\"name\":\"c\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  spec: '{"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a"},{"env":[{"name":"LOG","value":"info"}],"name":"b"},{"env":[{"name":"LOG","value":"info"}],"name":"proxy"},{"env":[{"name":"LOG","value":"info"}],"name":"c"}]}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"items":[{"name":"c"},{"image":"x","name":"b"}]}'
