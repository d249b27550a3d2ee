apiVersion: example.com/v2
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/legacy-1a046333d547f223: 1:3eb91a35:{"from":"v1","path":["spec","legacy"],"value":"x","kind":"Gadget.example.com"}
  name: g
spec:
  mode: "Off"
  resources:
    cpu: "0.5"
  size: 0
  timeout: 1m30s
