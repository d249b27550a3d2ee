defaulted:
- spec.items[0]
- spec.items[0].resources
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - image: proxy:2
      name: proxy
      resources: {}
    - name: app
