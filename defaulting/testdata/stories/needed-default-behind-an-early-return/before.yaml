# An update that changes nothing does not show what the stored object needs.
steps:
- install: {}
- create: {size: 1, version: "1", image: a}
- install: {defaults: [rollout], rules: [skips-unchanged-spec, needs-default]}
- patch: {spec.size: 2}
- install: {defaults: [rollout], rules: [version-rises, needs-default]}
- patch: {spec.version: "2"}
- install: {}
- patch: {spec.tier: legacy}
- install: {defaults: [rollout], rules: [not-legacy, needs-default]}
- patch: {spec.tier: gold}
