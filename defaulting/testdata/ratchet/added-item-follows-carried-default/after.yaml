carried:
- spec.items[0].image
- spec.version
defaulted:
- spec.items[1].image
- spec.items[1].resources
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - image: app:1
      name: app
    - image: app:1
      name: b
      resources: {}
    version: "1"
