- after: create
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: replace
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: patch
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: update
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: update
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true}}}'
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: client-side-apply
  record: '{"f:spec":{"f:items":{"atomic":true,"k:{\"name\":\"a\"}":{"f:security":{".":"+","f:runAsNonRoot":"+fdfc4c8d"}}}}}'
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
