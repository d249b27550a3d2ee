- after: client-side-apply
  spec: '{"extra":{},"items":[{"name":"proxy","port":9000,"resources":{}}],"token":""}'
- after: client-side-apply
  spec: '{"extra":{},"items":[{"image":"proxy:2","name":"proxy","port":9000,"resources":{}},{"name":"a","port":9001,"resources":{}}],"token":""}'
