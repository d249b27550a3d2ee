defaulted:
- spec.network.dns
- spec.network.publish
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network:
      dns: true
      publish: true
      subdomain: s
withheld:
- spec.tier
