apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    a: b
  name: g
spec:
  enabled: false
  limit: "0.5"
  ports:
  - host: ""
    num: 80
  seconds: 90
  size: 9007199254740993
