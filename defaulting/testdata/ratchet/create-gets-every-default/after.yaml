defaulted:
- spec.items[0].pull
- spec.network.dns
- spec.network.publish
- spec.storage.disk
- spec.tier
object:
  apiVersion: example.com/v1
  kind: Widget
  spec:
    items:
    - name: a
      pull: Always
    network:
      dns: true
      publish: true
    storage:
      disk: {}
    tier: gold
