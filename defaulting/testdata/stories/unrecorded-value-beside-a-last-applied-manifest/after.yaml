- after: client-side-apply
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}}],"size":1,"token":""}'
- after: patch
  record: spec.items covered, spec.items[name=c].port unknown
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}}],"size":1,"token":""}'
