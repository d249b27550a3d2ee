object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: w
  spec:
    network:
      dns: true
withheld:
- spec.network.publish
