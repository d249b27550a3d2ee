# The injected item comes first, so the error of a moves to index 1.
steps:
- install: {}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [sidecar, pull, network], rules: [privileged], register: true}
- patch: {spec.size: 2}
- patch: {spec.items: null, spec.network: {}}
