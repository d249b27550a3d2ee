# Its image is derived again, from what the object keeps.
steps:
- install: {defaults: [sidecar, old-security]}
- create: {size: 1}
- update: {spec.version: "3"}
- install: {defaults: [sidecar, version]}
- replace: {size: 1}
