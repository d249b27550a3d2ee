apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  rules:
  - match: 1m30s
    weight: 3
  - match: 250m
    weight: 2
