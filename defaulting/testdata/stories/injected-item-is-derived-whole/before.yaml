# Its image comes from the injector, and not from the default for a client's items.
steps:
- install: {defaults: [sidecar, old-security]}
- create: {size: 1}
- update: {spec.version: "3"}
- install: {defaults: [sidecar, item-image]}
- replace: {size: 1}
