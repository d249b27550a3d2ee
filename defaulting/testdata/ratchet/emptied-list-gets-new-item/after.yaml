defaulted:
- spec.items[0]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    items:
    - image: random-1
      name: agent
      pull: Always
