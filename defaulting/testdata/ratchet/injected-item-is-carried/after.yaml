carried:
- spec.items[1].image
- spec.items[1].name
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: app
    - image: proxy:1
      name: proxy
