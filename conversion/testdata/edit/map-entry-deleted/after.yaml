apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  zones:
    b:
      count: 2
      spot: true
