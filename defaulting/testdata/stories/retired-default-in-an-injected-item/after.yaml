- after: force-apply
  spec: '{"extra":{},"items":[{"image":"envoy:1","name":"envoy","port":9000,"resources":{}}],"size":1,"token":""}'
- after: force-apply
  record: spec.items covered, spec.items default, spec.items[name=envoy].image default, spec.items[name=envoy].name default, spec.items[name=envoy].port default
