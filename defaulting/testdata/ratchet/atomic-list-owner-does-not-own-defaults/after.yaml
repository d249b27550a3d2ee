carried:
- spec.rules[0].name
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    rules:
    - action: a
      name: first
warnings:
- spec.rules[0].name keeps its stored value, which is not today's default; set it to change it
