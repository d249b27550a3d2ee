object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    fresh: null
    tier: null
