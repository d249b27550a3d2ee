steps:
- install: {defaults: [token, old-tier]}
- create: {size: 1}
- install: {defaults: [token, tier]}
- replace: {size: 1}
- patch: {spec.token: null, spec.tier: null}
