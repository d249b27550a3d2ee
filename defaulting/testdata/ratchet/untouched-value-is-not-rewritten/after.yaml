object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    args:
    - b
    - a
    items:
    - name: debug
    - name: a
    size: 2
    tier: GOLD
withheld:
- spec.items[0]
- spec.tier
