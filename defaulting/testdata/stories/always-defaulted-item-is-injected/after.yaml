- after: create
  spec: '{"extra":{},"size":1,"token":""}'
- after: replace
  spec: '{"extra":{},"items":[{"image":"random-1","name":"agent","pull":"Always","resources":{}}],"size":1,"token":""}'
