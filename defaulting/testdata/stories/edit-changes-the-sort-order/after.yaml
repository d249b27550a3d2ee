- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}},"k:{\"name\":\"b\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}},"k:{\"name\":\"proxy\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}},"k:{\"name\":\"c\"}":{"f:env":{".":"+","k:{\"name\":\"LOG\"}":{"f:name":"+bd7f3e27","f:value":"+cf22118c"}}}}}}'
  spec: '{"extra":{},"items":[{"env":[{"name":"LOG","value":"info"}],"name":"a","resources":{}},{"env":[{"name":"LOG","value":"info"}],"name":"b","resources":{}},{"env":[{"name":"LOG","value":"info"}],"name":"proxy","resources":{}},{"env":[{"name":"LOG","value":"info"}],"name":"c","resources":{}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"c","resources":{}},{"image":"x","name":"b","resources":{}}],"token":""}'
