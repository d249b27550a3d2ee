defaulted:
- spec.items[0]
- spec.items[0].resources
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
      resources: {}
