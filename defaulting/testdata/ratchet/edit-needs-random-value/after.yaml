defaulted:
- spec.cert
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    cert: random-1
    tls: true
withheld:
- spec.tier
