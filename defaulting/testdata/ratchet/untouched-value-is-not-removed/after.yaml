object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    size: 2
    tier: x
withheld:
- spec.tier
