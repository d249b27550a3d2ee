carried:
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    token: stored
warnings:
- spec.token keeps its stored value, which is not today's default; set it to change it
