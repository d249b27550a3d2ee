# The validator is shown the tier, and the object does not get it, so the client is told.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [tier], rules: [tls-needs-tier], register: true}
- patch: {spec.size: 2}
- patch: {spec.tls: true}
- patch: {spec.size: 3}
