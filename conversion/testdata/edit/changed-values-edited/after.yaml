apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  mode: "Off"
  timeout: 2s
