apiVersion: example.com/v2
kind: Gadget
metadata:
  name: g
spec:
  config: {}
  hosts:
  - a
  - b
  resources:
    cpu: "1"
    memory: 1Gi
  tier: gold
  tuning:
    burst: 2
    level: 1
status:
  phase: Ready
