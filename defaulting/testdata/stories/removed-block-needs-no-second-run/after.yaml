- after: create
  spec: '{"extra":{},"size":2,"token":""}'
- after: replace
  spec: '{"extra":{},"metadata":{},"size":2,"token":""}'
- after: replace
  spec: '{"extra":{},"size":2,"token":""}'
