object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: app
withheld:
- spec.items[0]
