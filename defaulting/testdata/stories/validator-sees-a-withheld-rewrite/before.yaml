steps:
- install: {}
- create: {tier: GOLD, items: [{name: debug, security: {privileged: true}}, {name: a}]}
- install: {defaults: [lower, no-debug], rules: [lower-case, privileged]}
- patch: {spec.size: 2}
