apiVersion: example.com/v2
kind: Gadget
metadata:
  annotations:
    example.com/conversion-data: '{"spec":'
  name: g
spec:
  size: 1
