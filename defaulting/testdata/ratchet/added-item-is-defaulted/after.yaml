defaulted:
- spec.items[0].pull
- spec.items[0].resources
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: b
      pull: Always
      resources: {}
    - name: a
withheld:
- spec.items[1].pull
