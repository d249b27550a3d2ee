object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: a
    size: 2
withheld:
- spec.items[0]
- spec.items[0].pull
- spec.network.dns
- spec.network.publish
- spec.tier
