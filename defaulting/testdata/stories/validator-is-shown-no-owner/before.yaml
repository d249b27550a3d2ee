# The old object has no owner, and the default would make it whoever asks.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [first-user-owns], rules: [owner-only]}
- {patch: {spec.size: 2}, user: bob}
