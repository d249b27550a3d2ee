defaulted:
- spec.rules[0].name
- spec.rules[1].name
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    rules:
    - action: c
      name: rule0
    - action: a
      name: rule1
