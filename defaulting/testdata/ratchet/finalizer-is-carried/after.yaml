carried:
- metadata.finalizers[0]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    finalizers:
    - example.com/f
    name: w
