carried:
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra: {}
    token: stored
withheld:
- spec.extra.note
