# A run that failed does not show that the removed value satisfies Default.
steps:
- install: {}
- create: {size: 1, image: mine}
- install: {defaults: [error-in-run-2, tier]}
- patch: {spec.image: null}
