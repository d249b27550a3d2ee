defaulted:
- spec.extra
- spec.tier
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    Tier: silver
    extra: {}
    tier: gold
    token: ""
