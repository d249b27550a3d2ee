carried:
- spec.cpu
- spec.extra
- spec.items[0].resources
- spec.tier
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    cpu: 500m
    extra: {}
    items:
    - name: app
      resources: {}
    tier: gold
    token: ""
