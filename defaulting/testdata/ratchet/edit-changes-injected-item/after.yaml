carried:
- spec.items[0].name
defaulted:
- spec.items[0].image
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - image: proxy:3
      name: proxy
    - name: app
    version: "3"
