carried:
- spec.items[1].pull
defaulted:
- spec.items[0].pull
- spec.items[0].resources
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: new
      pull: Always
      resources: {}
    - name: old
      pull: Never
warnings:
- spec.items[1].pull keeps its stored value, which is not today's default; set it to change it
