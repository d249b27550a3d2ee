defaulted:
- spec.args
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    args:
    - random-1
