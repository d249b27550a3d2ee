apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - host: localhost
    port: 1
  - host: old-default
    port: 2
