- after: create
  spec: '{"extra":{},"size":1,"token":"random-1"}'
- after: patch
  spec: '{"extra":{},"size":2,"token":"random-1"}'
- after: replace
  runs: 4
