object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    labels:
      a: b
  spec:
    network:
      dns: true
withheld:
- spec.network.publish
