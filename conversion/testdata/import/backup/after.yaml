apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - port: 80
  - port: 443
    tls: true
  size: 1
  tier: gold
  timeout: 1.5s
