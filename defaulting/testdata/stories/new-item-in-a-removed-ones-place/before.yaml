# The item that stays has not been displaced, so it gets no port.
steps:
- install: {defaults: [old-sidecar]}
- create: {size: 1}
- patch: {spec.items: [{name: A}, {name: c}]}
- install: {defaults: [item-image, item-port]}
- replace: {items: [{name: agent}, {name: envoy}], size: 1}
