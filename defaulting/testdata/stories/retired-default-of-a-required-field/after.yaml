- after: create
  spec: '{"extra":{},"size":1,"token":"random-1"}'
- after: replace
  spec: '{"extra":{},"size":1,"token":""}'
