defaulted:
- spec.extra
- spec.items[0].resources
- spec.tier
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    cpu: "0.25"
    every: 90s
    extra: {}
    items:
    - name: d
      readOnly: false
      resources: {}
    size: 9007199254740993
    tier: gold
    token: ""
