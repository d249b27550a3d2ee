carried:
- spec.items[1]
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: app
    - name: envoy
withheld:
- spec.items[0]
