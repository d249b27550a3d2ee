carried:
- spec.items[0].pull
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: a
      pull: Never
warnings:
- spec.items[0].pull keeps its stored value, which is not today's default; set it to change it
