carried:
- spec.items[0].pull
defaulted:
- spec.items[1].pull
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: app
      pull: Never
    - name: b
      pull: Always
