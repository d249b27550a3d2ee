defaulted:
- spec.image
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    image: app:2
    version: "2"
