# It dereferences spec.rollout. It is shown the default, and none is stored.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [rollout], rules: [needs-default]}
- patch: {spec.size: 3}
- patch: {spec.size: -1}
