- after: create
  spec: '{"extra":{},"size":1,"tier":"gold","token":"mine"}'
- after: replace
  runs: 2
  spec: '{"extra":{},"size":1,"tier":"gold","token":""}'
