carried:
- spec.every
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    every: 90s
withheld:
- spec.every
