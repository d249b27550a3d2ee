carried:
- spec.tier
defaulted:
- spec.items[0].resources
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: a
      resources: {}
    tier: bronze
    tls: true
withheld:
- spec.cert
- spec.items[0].pull
