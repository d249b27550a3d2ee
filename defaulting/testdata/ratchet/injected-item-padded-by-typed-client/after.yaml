carried:
- spec.items[1].image
- spec.items[1].name
- spec.items[1].pull
- spec.items[1].resources
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    items:
    - name: a
    - image: secret
      name: agent
      pull: Never
      resources: {}
warnings:
- spec.items[1].image keeps its stored value, which is not today's default; set it to change it
- spec.items[1].pull keeps its stored value, which is not today's default; set it to change it
