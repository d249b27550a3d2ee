steps:
- install: {}
- create: {tier: GOLD, items: [{name: debug}, {name: a, security: {privileged: true}}]}
- install: {defaults: [lower, no-debug], rules: [lower-case, privileged], register: true}
- patch: {spec.size: 2}
