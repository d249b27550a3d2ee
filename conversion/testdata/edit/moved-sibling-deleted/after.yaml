apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  resources:
    memory: 1Gi
  size: 1
