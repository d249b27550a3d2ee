# Every field that v1 lacks comes back.
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: g
  annotations:
    example.com/conversion-data: '{"apiVersion":"example.com/v2","kind":"Gadget","spec":{"size":1,"tier":"gold","timeout":"1.5s","endpoints":[{"port":80},{"port":443,"tls":true}]}}'
spec: {size: 1, seconds: 1, ports: [{num: 80}, {num: 443}]}
