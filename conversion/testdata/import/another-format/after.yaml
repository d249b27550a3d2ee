apiVersion: example.com/v2
kind: Gadget
metadata:
  annotations:
    example.com/conversion-data: '{"mine":{"tier":"gold"}}'
  name: g
spec:
  size: 1
