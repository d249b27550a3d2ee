- after: client-side-apply
  spec: '{"items":[{"name":"proxy","port":9000}]}'
- after: client-side-apply
  spec: '{"items":[{"image":"proxy:2","name":"proxy","port":9000},{"name":"a","port":9001}]}'
