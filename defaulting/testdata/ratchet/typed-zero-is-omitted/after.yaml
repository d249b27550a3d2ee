carried:
- spec.extra
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    token: stored
withheld:
- spec.extra.note
