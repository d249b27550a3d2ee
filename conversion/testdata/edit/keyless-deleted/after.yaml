apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  rules:
  - action: x
    match: a
    weight: 1
  - action: z
    match: c
