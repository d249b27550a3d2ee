- after: create
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: patch
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: patch
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: update
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: update
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
- after: client-side-apply
  record: spec.items covered
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"privileged":true}}],"token":""}'
- after: client-side-apply
  record: spec.items covered, spec.items[name=a].security default, spec.items[name=a].security.runAsNonRoot default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"a","resources":{},"security":{"runAsNonRoot":true}}],"token":""}'
