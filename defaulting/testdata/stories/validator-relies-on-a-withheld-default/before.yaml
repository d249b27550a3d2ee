# It dereferences spec.rollout. Register shows it the default, and stores none.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [rollout], rules: [needs-default]}
- patch: {spec.size: 3}
- install: {defaults: [rollout], rules: [needs-default], register: true}
- patch: {spec.size: 3}
- patch: {spec.size: -1}
