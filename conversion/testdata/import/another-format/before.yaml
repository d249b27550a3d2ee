# It is no hub, so it stays where it is.
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: g
  annotations:
    example.com/conversion-data: '{"mine":{"tier":"gold"}}'
spec: {size: 1}
