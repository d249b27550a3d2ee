apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/mode-68f624f9ee2c9ebf: 1:8c153f44:{"from":"v2","path":["spec","mode"],"value":"Unset","loose":1,"kind":"Gadget.example.com"}
  name: g
spec: {}
