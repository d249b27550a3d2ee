carried:
- spec.items[0].pull
- spec.network.publish
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: a
      pull: Never
    network:
      publish: true
