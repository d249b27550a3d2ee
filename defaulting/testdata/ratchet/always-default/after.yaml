defaulted:
- metadata.annotations[example.com/by]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    annotations:
      example.com/by: me
withheld:
- spec.tier
