- after: create
  spec: '{"extra":{"note":"note"},"size":1,"tier":"gold","token":""}'
- after: replace
  runs: 2
