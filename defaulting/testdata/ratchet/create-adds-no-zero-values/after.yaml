defaulted:
- spec.rollout.surge
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    rollout:
      surge: 1
    size: 1
