- after: create
  spec: '{"extra":{},"image":"a","size":1,"token":"","version":"1"}'
- after: patch
  runs: 3
  spec: '{"extra":{},"image":"a","size":2,"token":"","version":"1"}'
- after: patch
  runs: 3
  spec: '{"extra":{},"image":"a","size":2,"token":"","version":"2"}'
- after: patch
  spec: '{"extra":{},"image":"a","size":2,"tier":"legacy","token":"","version":"2"}'
- after: patch
  runs: 3
  spec: '{"extra":{},"image":"a","size":2,"tier":"gold","token":"","version":"2"}'
