object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {}
  spec:
    size: 1
warnings:
- 'defaulting was skipped: the defaulter panicked: runtime error: invalid memory address or nil pointer dereference'
