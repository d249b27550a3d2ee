defaulted:
- spec.items[0]
- spec.items[1].pull
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    fresh: 2
    items:
    - image: proxy:2
      name: proxy
      pull: Always
    - fresh: 1
      name: a
      pull: Always
