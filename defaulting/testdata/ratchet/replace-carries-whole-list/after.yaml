carried:
- spec.args[0]
- spec.args[1]
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - -old
    - -older
    size: 1
withheld:
- spec.args[0]
