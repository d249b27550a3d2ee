# The validator is shown the injected item, which comes first, so the error of a moves to index 1.
steps:
- install: {}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [sidecar, pull, tier], rules: [gold], tightened: [privileged]}
- patch: {spec.size: 2}
- install: {defaults: [sidecar, pull, tier], rules: [gold, privileged]}
- patch: {spec.size: 3}
