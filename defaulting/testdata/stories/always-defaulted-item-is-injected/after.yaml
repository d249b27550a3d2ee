- after: create
  spec: '{"size":1}'
- after: replace
  spec: '{"items":[{"image":"random-1","name":"agent","pull":"Always"}],"size":1}'
