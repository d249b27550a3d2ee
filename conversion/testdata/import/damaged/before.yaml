# It stays where it is, and the read succeeds.
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: g
  annotations:
    example.com/conversion-data: '{"spec":'
spec: {size: 1}
