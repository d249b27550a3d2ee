- after: create
  spec: '{"extra":{},"size":1,"tier":"mine","token":""}'
- after: replace
