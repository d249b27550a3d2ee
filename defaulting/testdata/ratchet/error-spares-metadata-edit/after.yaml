object:
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    labels:
      a: b
  spec:
    size: 1
    token: ""
warnings:
- 'defaulting was skipped: the lookup failed'
