apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - host: h
    port: 1
    tls: true
  size: 2
  tier: gold
  tuning:
    burst: 2
status:
  nodes:
  - name: a
    ready: true
  phase: Ready
