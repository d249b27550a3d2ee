defaulted:
- spec.items[0]
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - image: proxy:2
      name: proxy
    size: 1
