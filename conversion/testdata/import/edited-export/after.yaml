apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - port: 443
    tls: true
  size: 2
  tier: gold
  timeout: 5s
