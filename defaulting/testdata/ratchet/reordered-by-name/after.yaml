carried:
- spec.items[1].pull
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: b
    - name: app
      pull: Never
withheld:
- spec.items[0].pull
