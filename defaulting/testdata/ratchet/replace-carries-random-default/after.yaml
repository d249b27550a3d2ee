carried:
- metadata.annotations[example.com/stamp]
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    annotations:
      example.com/stamp: first
    name: w
  spec:
    size: 2
    token: stored
