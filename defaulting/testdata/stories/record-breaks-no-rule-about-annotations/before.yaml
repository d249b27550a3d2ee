steps:
- install: {defaults: [pull], rules: [no-annotations]}
- create: {items: [{name: a}]}
- patch: {spec.size: 1}
