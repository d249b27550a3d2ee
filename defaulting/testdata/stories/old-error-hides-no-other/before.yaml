# The validator returns at its first error.
steps:
- install: {}
- create: {tier: legacy, token: a, size: 1}
- install: {rules: [not-legacy, size, token-is-immutable]}
- patch: {spec.size: -1}
- patch: {spec.token: b}
- patch: {spec.size: 2}
- install: {tightened: [not-legacy], rules: [size, token-is-immutable]}
- patch: {spec.size: -1}
- patch: {spec.token: b}
- patch: {spec.size: 2}
