apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  rules:
  - action: w
    match: bb
    weight: 2
  - action: z
    match: c
