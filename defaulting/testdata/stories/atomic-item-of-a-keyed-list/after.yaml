- after: force-apply
  spec: '{"extra":{},"size":1,"token":""}'
- after: patch
  record: spec.ports[port=3] covered
  spec: '{"extra":{},"ports":[{"port":3}],"size":1,"token":""}'
