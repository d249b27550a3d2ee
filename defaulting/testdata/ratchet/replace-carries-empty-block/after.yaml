carried:
- spec.network
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network: {}
    size: 1
