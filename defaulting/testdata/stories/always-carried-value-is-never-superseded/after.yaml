- after: create
  spec: '{"image":"mine"}'
- after: replace
  runs: 4
  spec: '{"cert":"random-5","image":"mine","tls":true}'
