apiVersion: example.com/v1
kind: Gadget
metadata:
  annotations:
    kept.kubeskew.github.io/mode-68f624f9ee2c9ebf: 1:c314e196:{"from":"v2","path":["spec","mode"],"value":"Auto","was":"9cc01faad79c28da","kind":"Gadget.example.com"}
    kept.kubeskew.github.io/timeout-e8f701fdc1032962: 1:3bbabcca:{"from":"v2","path":["spec","timeout"],"value":"1500ms","was":"a216bc897211954b","kind":"Gadget.example.com"}
  name: g
spec:
  enabled: true
  seconds: 1
