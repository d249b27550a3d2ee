defaulted:
- spec.items[1]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    items:
    - name: a
    - image: random-1
      name: agent
      pull: Always
