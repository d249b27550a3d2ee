- after: force-apply
  record: spec.template.metadata.labels covered, spec.template.metadata.labels default, spec.template.metadata.labels.managed default
  spec: '{"extra":{},"size":1,"template":{"metadata":{"labels":{"managed":"yes"}}},"token":""}'
- after: patch
