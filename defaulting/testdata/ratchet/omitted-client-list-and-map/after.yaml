defaulted:
- spec.args
- spec.selector.os
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - -new
    selector:
      os: linux
    size: 1
