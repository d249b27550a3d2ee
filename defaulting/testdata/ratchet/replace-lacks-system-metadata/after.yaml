object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    size: 2
withheld:
- spec.tier
