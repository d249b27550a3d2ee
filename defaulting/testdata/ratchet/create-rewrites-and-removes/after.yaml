defaulted:
- spec.args
- spec.extra
- spec.items[0]
- spec.items[0].resources
- spec.tier
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - a
    - b
    extra: {}
    items:
    - name: a
      resources: {}
    tier: gold
    token: ""
