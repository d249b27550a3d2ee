- after: create
  spec: '{"cpu":"0.5","extra":{"note":"note"},"size":1,"tier":"gold","token":""}'
- after: replace
  record: spec.rules covered
  runs: 2
  spec: '{"cpu":"0.5","extra":{"note":"note"},"rules":[{"action":"","name":"a"}],"size":1,"tier":"gold","token":""}'
