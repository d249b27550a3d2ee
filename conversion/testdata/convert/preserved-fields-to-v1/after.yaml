apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/b-97c31ae79aad0451: 1:4b4c3e59:{"from":"v2","path":["spec","config","a","b"],"value":[1,{"c":null}],"loose":3,"kind":"Gadget.example.com"}
  name: g
spec: {}
