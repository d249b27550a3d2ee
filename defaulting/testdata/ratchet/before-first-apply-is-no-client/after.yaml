carried:
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    size: 1
    tier: bronze
warnings:
- spec.tier keeps its stored value, which is not today's default; set it to change it
