# It pads the injected item, which is put back as it was stored.
steps:
- install: {defaults: [old-sidecar]}
- client-side-apply: {size: 1}
- install: {keepStoredSpelling: true}
- update: {}
