defaulted:
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - a
    - b
    - c
    tier: silver
