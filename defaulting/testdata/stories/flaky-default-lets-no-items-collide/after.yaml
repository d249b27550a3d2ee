- after: create
  record: spec.items covered, spec.items[name=a].port default, spec.items[name=b].port default
  spec: '{"extra":{},"items":[{"name":"a","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}}],"token":""}'
- after: replace
  record: spec.items covered, spec.items[name=b].port default
  runs: 2
  spec: '{"extra":{},"items":[{"name":"b","port":9001,"resources":{}}],"token":""}'
  warnings:
  - spec.items[0].port keeps its stored value, which is not today's default; set it to change it
- after: replace
  record: spec.items covered, spec.items[name=b].port default, spec.items[name=c].port default
  runs: 4
  spec: '{"extra":{},"items":[{"name":"b","port":9000,"resources":{}},{"name":"c","port":9001,"resources":{}}],"token":""}'
  warnings:
  - 'stored defaults could not all be checked, since the defaulter failed on a variant of this update: the lookup failed'
