defaulted:
- spec.extra
- spec.rollout.partition
- spec.rollout.surge
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra: {}
    rollout:
      partition: 0
      surge: 1
    size: 1
    token: ""
