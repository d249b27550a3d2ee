apiVersion: example.com/v2
kind: Gadget
metadata: {}
spec:
  endpoints:
  - port: 1
  tuning: null
