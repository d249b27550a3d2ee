defaulted:
- spec.args
- spec.items[0]
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - a
    - b
    items:
    - name: a
    tier: gold
