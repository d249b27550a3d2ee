# Nothing says whether the block was a default. It stays in doubt until a client sends it.
steps:
- install: {defaults: [security, tier], plain: true}
- create: {items: [{name: a, security: {privileged: true}}]}
- install: {defaults: [security, tier]}
- patch: {metadata.labels.a: b}
- patch: {spec.size: 1}
- replace: {items: [{name: a}]}
- replace: {items: [{name: a}]}
- replace: {items: [{name: a, security: {privileged: true}}]}
- replace: {items: [{name: a}]}
