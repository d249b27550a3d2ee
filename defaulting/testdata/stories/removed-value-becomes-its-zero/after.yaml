- after: create
  spec: '{"extra":{},"size":1,"tier":"gold","token":"mine"}'
- after: replace
  runs: 3
  spec: '{"extra":{},"size":1,"tier":"gold","token":""}'
