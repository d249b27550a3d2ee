- after: create
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  record: spec.metadata covered, spec.metadata.subdomain default
  runs: 3
  spec: '{"extra":{},"metadata":{"subdomain":"sub"},"size":2,"token":""}'
