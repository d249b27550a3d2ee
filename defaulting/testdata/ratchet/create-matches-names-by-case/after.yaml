defaulted:
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    Tier: silver
    tier: gold
