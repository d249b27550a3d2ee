carried:
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: a
    tier: bronze
    tls: true
withheld:
- spec.cert
- spec.items[0].pull
