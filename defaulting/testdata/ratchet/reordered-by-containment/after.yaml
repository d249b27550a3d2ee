carried:
- spec.rules[0].after
- spec.rules[0].name
- spec.rules[1].name
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    rules:
    - action: b
      after: 90s
      name: rule1
    - action: a
      name: rule0
warnings:
- spec.rules[0].name keeps its stored value, which is not today's default; set it to change it
- spec.rules[1].name keeps its stored value, which is not today's default; set it to change it
