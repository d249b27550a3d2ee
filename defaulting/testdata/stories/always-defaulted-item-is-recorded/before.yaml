# The request changes nothing, but the result does.
steps:
- install: {}
- create: {size: 2}
- replace: {items: [{name: a}]}
- install: {alwaysDefault: ["spec.items[*]"], defaults: [env]}
- patch: {}
