defaulted:
- spec.extra
- spec.items[0]
- spec.items[1].pull
- spec.items[1].resources
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra: {}
    fresh: 2
    items:
    - image: proxy:2
      name: proxy
      pull: Always
      resources: {}
    - fresh: 1
      name: a
      pull: Always
      resources: {}
    token: ""
