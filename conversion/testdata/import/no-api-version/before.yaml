# It is taken for the hub.
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: g
  annotations:
    example.com/conversion-data: '{"spec":{"size":1,"tier":"gold"}}'
spec: {size: 1}
