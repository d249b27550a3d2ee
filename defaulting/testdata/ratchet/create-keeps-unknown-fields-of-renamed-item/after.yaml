defaulted:
- spec.extra
- spec.items[0]
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra: {}
    items:
    - fresh: 1
      name: app
      pull: Always
      resources: {}
    token: ""
