object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    ports:
    - host: a
      port: 81
withheld:
- spec.ports[0].protocol
