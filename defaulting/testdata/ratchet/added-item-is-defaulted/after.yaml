defaulted:
- spec.items[0].pull
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: b
      pull: Always
    - name: a
withheld:
- spec.items[1].pull
