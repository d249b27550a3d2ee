- after: create
  spec: '{"extra":{},"items":[{"image":"proxy:1","name":"proxy","resources":{}},{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":"","version":"1"}'
- after: replace
  runs: 11
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","resources":{}},{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"token":"","version":"2"}'
