# Under AlwaysDefault, a new item reaches a stored object.
steps:
- install: {}
- create: {size: 1}
- install: {alwaysDefault: ["spec.items[*]"], defaults: [agent]}
- replace: {size: 1}
