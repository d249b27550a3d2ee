carried:
- spec.every
- spec.extra
- spec.items[0].readOnly
- spec.items[0].resources
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    every: 90s
    items:
    - name: a
      readOnly: false
    size: 2
