defaulted:
- spec.rollout.partition
- spec.rollout.surge
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    rollout:
      partition: 0
      surge: 1
    size: 1
