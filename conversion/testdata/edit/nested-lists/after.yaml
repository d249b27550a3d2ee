apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  rules:
  - match: b
  - match: a
    steps:
    - name: t
    - name: s
      retries: 1
