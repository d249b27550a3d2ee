carried:
- spec.network.dns
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network:
      dns: true
    size: 1
    tier: silver
warnings:
- spec.tier keeps its stored value, which is not today's default; set it to change it
withheld:
- spec.network.publish
