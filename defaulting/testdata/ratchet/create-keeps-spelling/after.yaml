defaulted:
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    cpu: "0.25"
    every: 90s
    items:
    - name: d
      readOnly: false
    size: 9007199254740993
    tier: gold
