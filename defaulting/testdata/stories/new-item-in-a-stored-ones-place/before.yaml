# The items before it are numbered anew.
steps:
- install: {defaults: [sidecar]}
- create: {size: 1}
- replace: {items: [{env: [{name: X}], name: c}, {name: b, resources: {limits: {cpu: "0.5"}}}]}
- install: {defaults: [item-port]}
- replace: {items: [{env: [{name: X}], name: c}, {name: a}, {name: b, resources: {limits: {cpu: "0.5"}}}]}
