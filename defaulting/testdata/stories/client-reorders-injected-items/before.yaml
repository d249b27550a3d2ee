# It has then sent them, with fewer fields than they had.
steps:
- install: {defaults: [agent, old-sidecar]}
- client-side-apply: {size: 2}
- client-side-apply: {items: [{name: envoy}, {name: agent}], size: 2}
