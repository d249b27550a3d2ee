defaulted:
- spec.items[1].image
- spec.items[1].name
- spec.items[1].pull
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
