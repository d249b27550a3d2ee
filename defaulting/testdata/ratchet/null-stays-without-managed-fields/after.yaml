object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    network: null
    size: 1
