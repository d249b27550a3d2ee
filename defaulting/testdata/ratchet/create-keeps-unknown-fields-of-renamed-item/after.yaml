defaulted:
- spec.items[0]
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - fresh: 1
      name: app
      pull: Always
