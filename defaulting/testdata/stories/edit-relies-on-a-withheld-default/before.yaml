# The object would be stored with tls and no tier, which the validator refuses.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [tier], rules: [tls-needs-tier]}
- patch: {spec.size: 2}
- patch: {spec.tls: true}
- install: {defaults: [tier, rollout], rules: [needs-default, tls-needs-tier]} # one that it does need hides nothing
- patch: {spec.tls: true}
- patch: {spec.tls: true, spec.tier: gold}
