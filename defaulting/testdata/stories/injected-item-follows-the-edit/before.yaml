# Its image comes from the injector, and not from the default for a client's items.
steps:
- install: {defaults: [sidecar, agent, item-image]}
- create: {version: "1"}
- replace: {version: "2"}
