apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  hosts:
  - a
  resources: {}
  size: 1
  tier: gold
