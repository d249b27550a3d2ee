apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  rules:
  - action: z
    match: c
  - action: w
    match: b
    weight: 2
  - action: x
    match: a
    weight: 1
