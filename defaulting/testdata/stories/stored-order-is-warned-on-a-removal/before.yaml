# The client changes the list, and may expect today's order.
steps:
- install: {defaults: [sidecar, old-sidecar]}
- create: {items: [{image: x, name: a}, {name: c}, {name: b, security: {privileged: true}}], size: 1}
- install: {defaults: [sidecar, sort-items]}
- replace: {items: [{name: b, security: {privileged: true}}], size: 1}
