- after: create
  record: spec.items covered, spec.items[name=a].port default, spec.items[name=b].port default
  spec: '{"extra":{},"items":[{"name":"a","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=b].port default
  spec: '{"extra":{},"items":[{"name":"b","port":9001,"resources":{}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=b].port default, spec.items[name=c].port default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"b","port":9001,"resources":{}},{"name":"c","port":9001,"resources":{}}],"token":""}'
