- after: force-apply
  record: spec.rules covered, spec.rules[name=rule0].name default, spec.rules[name=rule1].name default
  spec: '{"extra":{},"rules":[{"action":"","name":"rule0"},{"action":"c","after":"90s","name":"rule1"}],"size":1,"token":""}'
- after: force-apply
  record: spec.rules covered, spec.rules[name=rule0].name default
  runs: 10
  spec: '{"extra":{},"rules":[{"action":"","after":"90s","name":"rule0"}],"size":1,"token":""}'
