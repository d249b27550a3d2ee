# The edits win, and tls follows its port.
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: g
  annotations:
    example.com/conversion-data: '{"apiVersion":"example.com/v2","kind":"Gadget","spec":{"size":1,"tier":"gold","timeout":"1.5s","endpoints":[{"port":80},{"port":443,"tls":true}]}}'
spec: {size: 2, seconds: 5, ports: [{num: 443}]}
