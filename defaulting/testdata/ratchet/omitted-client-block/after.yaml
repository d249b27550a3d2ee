carried:
- spec.network.publish
defaulted:
- spec.network.dns
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network:
      dns: true
      publish: false
    size: 1
