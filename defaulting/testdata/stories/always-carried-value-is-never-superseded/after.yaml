- after: create
  spec: '{"extra":{},"image":"mine","token":""}'
- after: replace
  runs: 4
  spec: '{"cert":"random-5","extra":{},"image":"mine","tls":true,"token":""}'
