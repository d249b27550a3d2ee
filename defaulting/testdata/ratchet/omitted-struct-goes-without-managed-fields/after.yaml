defaulted:
- spec.extra
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra: {}
    size: 1
