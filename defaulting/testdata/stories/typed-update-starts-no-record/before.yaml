# It sends the injected item back as it was stored, which says nothing of who set it.
steps:
- install: {defaults: [old-sidecar]}
- client-side-apply: {size: 1}
- install: {}
- update: {}
