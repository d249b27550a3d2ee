apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - port: 80
  - port: 443
    tls: true
  rules:
  - match: a
  - match: b
    steps:
    - name: s
      retries: 3
    weight: 2
  zones:
    eu.west:
      count: 1
      spot: true
