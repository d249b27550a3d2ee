- after: create
  metadata: '{"finalizers":["example.com/a","example.com/b"]}'
  spec: '{"extra":{},"size":1,"token":""}'
- after: delete
- after: patch
  metadata: '{"finalizers":["example.com/a"]}'
