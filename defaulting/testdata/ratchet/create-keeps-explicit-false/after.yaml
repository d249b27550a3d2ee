defaulted:
- spec.extra.note
- spec.network.dns
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra:
      note: note
    network:
      dns: false
    size: 1
    token: ""
