- after: force-apply
  record: spec.items covered, spec.items[name=agent] default, spec.items[name=agent].image default, spec.items[name=agent].name default, spec.items[name=agent].port default, spec.items[name=agent].pull default, spec.items[name=b].port default, spec.items[name=c].port default
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}},{"image":"random-1","name":"agent","port":9002,"pull":"Always","resources":{}}],"size":1,"token":""}'
- after: force-apply
  record: spec.items covered, spec.items[name=agent] default, spec.items[name=agent].image default, spec.items[name=agent].name default, spec.items[name=agent].port default, spec.items[name=agent].pull default, spec.items[name=b].port default, spec.items[name=c].port default, spec.items[name=proxy] default, spec.items[name=proxy].env[name=LOG].name default, spec.items[name=proxy].env[name=LOG].value default, spec.items[name=proxy].image default, spec.items[name=proxy].name default, spec.items[name=proxy].port default
  runs: 12
  spec: '{"extra":{},"items":[{"name":"c","port":9000,"resources":{}},{"name":"b","port":9001,"resources":{}},{"env":[{"name":"LOG","value":"info"}],"image":"proxy:3","name":"proxy","port":9002,"resources":{}},{"image":"random-1","name":"agent","port":9003,"pull":"Always","resources":{}}],"size":1,"token":"","version":"3"}'
