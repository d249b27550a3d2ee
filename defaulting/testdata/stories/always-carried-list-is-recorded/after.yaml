- after: client-side-apply
  spec: '{"extra":{},"rules":[{"action":"","name":"rule0"}],"size":1,"token":""}'
- after: client-side-apply
  record: spec.rules covered, spec.rules default, spec.rules[name=rule0].name default
