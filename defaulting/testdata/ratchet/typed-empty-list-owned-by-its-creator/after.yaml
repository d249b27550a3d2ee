carried:
- spec.args[0]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    args:
    - secret
warnings:
- spec.args keeps its stored value, which is not today's default; set it to change it
