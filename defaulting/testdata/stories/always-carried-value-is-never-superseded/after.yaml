- after: create
  spec: '{"extra":{},"image":"mine","token":""}'
- after: replace
  runs: 3
  spec: '{"cert":"random-4","extra":{},"image":"mine","tls":true,"token":""}'
