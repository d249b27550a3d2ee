defaulted:
- spec.storage.disk
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    storage:
      disk: {}
      kind: any
