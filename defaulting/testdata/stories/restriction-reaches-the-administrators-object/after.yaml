- after: create
  spec: '{"extra":{},"image":"a","token":""}'
- after: patch
  runs: 5
  spec: '{"extra":{},"image":"b","token":""}'
- after: patch
  runs: 5
  spec: '{"cert":"sandbox","extra":{},"image":"c","tls":true,"token":""}'
