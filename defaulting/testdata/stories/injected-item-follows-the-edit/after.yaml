- after: create
  spec: '{"items":[{"image":"proxy:1","name":"proxy"},{"image":"random-1","name":"agent","pull":"Always"}],"version":"1"}'
- after: replace
  runs: 4
  spec: '{"items":[{"image":"proxy:2","name":"proxy"},{"image":"random-1","name":"agent","pull":"Always"}],"version":"2"}'
