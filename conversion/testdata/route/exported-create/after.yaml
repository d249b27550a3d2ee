apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - host: h
    port: 1
    tls: true
  resources: {}
  size: 1
  tier: gold
