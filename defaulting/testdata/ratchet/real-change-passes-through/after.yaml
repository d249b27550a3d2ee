object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network:
      dns: false
withheld:
- spec.network.publish
