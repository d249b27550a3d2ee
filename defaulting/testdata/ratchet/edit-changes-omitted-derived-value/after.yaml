carried:
- spec.token
defaulted:
- spec.image
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    image: app:2
    token: stored
    version: "2"
