carried:
- spec.network.dns
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network:
      dns: true
    size: 1
withheld:
- spec.network.publish
