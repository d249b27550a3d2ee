- after: create
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"spot","operator":"Equal"}]}'
- after: patch
  record: spec.tolerations covered, spec.tolerations default, spec.tolerations[0] client, spec.tolerations[0].operator default
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"gpu","operator":"Equal"}]}'
- after: replace
  record: spec.tolerations covered, spec.tolerations default, spec.tolerations[0].key default, spec.tolerations[0].operator default
  runs: 2
  spec: '{"extra":{},"size":1,"token":"","tolerations":[{"key":"spot","operator":"Equal"}]}'
