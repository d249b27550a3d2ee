apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - port: 2
  - host: h
    port: 1
    tls: true
