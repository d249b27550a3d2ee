defaulted:
- spec.items
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    items:
    - image: secret
      name: agent
      pull: Always
