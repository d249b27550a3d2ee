apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  mode: Auto
  timeout: 1500ms
