carried:
- spec.storage.legacy
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    storage:
      kind: any
      legacy: {}
withheld:
- spec.storage.disk
