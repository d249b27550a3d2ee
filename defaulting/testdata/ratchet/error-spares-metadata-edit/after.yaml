carried:
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    labels:
      a: b
  spec:
    size: 1
warnings:
- 'defaulting was skipped: the lookup failed'
