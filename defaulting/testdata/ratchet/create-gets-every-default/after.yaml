defaulted:
- spec.extra
- spec.items[0].pull
- spec.items[0].resources
- spec.network.dns
- spec.network.publish
- spec.storage.disk
- spec.tier
- spec.token
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    extra: {}
    items:
    - name: a
      pull: Always
      resources: {}
    network:
      dns: true
      publish: true
    storage:
      disk: {}
    tier: gold
    token: ""
