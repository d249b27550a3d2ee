# The item is then the client's, and is injected anew when the client lets go of it.
steps:
- install: {defaults: [sidecar, old-pull]}
- create: {size: 1}
- patch: {"spec.items[0].image": null}
- install: {defaults: [sidecar, pull]}
- replace: {size: 1}
