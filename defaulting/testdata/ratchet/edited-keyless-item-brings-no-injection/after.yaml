object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - -a
    - -c
withheld:
- spec.args[2]
