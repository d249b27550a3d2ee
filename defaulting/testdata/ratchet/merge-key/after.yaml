object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    ports:
    - host: b
      port: 80
withheld:
- spec.ports[0].protocol
