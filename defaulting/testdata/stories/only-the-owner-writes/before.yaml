steps:
- install: {rules: [owner-only]}
- {create: {image: a}, metadata: {labels: {owner: alice}}, user: alice}
- {patch: {spec.image: b}, user: bob}
- {patch: {metadata.labels.owner: bob}, user: bob}
- {patch: {spec.image: c}, user: alice}
- {patch: {spec.image: d}, user: root}
