object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - -v
    size: 2
withheld:
- spec.args[1]
