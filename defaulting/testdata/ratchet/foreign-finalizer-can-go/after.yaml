object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
withheld:
- metadata.finalizers[0]
