# Under AlwaysDefault, today's injected item takes the place of the stored one.
steps:
- install: {defaults: [sidecar]}
- client-side-apply: {size: 1}
- install: {alwaysDefault: ["spec.items[*]"], defaults: [agent, version]}
- apply: {items: [], size: 1}
