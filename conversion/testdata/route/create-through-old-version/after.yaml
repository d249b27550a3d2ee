apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  endpoints:
  - host: localhost
    port: 1
  resources:
    cpu: "0.5"
  size: 0
  tier: silver
