# The edit sets the version that the item derives from.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [sidecar]}
- replace: {items: [], size: 1, version: "1"}
