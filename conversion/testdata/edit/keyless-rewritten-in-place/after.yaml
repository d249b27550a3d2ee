apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  rules:
  - action: z
    match: c
  - action: x
    match: a
    weight: 1
  - action: q
    match: q
