# No made-up user is the administrator. But these values do not yield to a client's, and tier does.
steps:
- install: {defaults: [sandboxes-others]}
- {create: {image: a}, user: root}
- install: {defaults: [sandboxes-others, tier, network]}
- {patch: {spec.image: b}, user: root}
- {patch: {spec.image: c}, user: bob}
