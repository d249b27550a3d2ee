defaulted:
- spec.storage.memory
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    storage:
      kind: memory
      memory: {}
