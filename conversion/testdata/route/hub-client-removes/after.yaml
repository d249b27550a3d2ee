apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - host: h
    port: 1
  size: 1
  tier: gold
status:
  nodes:
  - name: a
    ready: true
  phase: Ready
