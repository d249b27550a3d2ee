carried:
- spec.network.dns
- spec.network.fresh
- spec.network.publish
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network:
      dns: true
      fresh: 1
      publish: true
    size: 1
