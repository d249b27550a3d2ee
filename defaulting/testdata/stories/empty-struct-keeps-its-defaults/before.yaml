# Whoever sends {} owns it whole, but not what Default put inside.
steps:
- install: {defaults: [rollout, note]}
- create: {extra: {}, size: 1}
- replace: {extra: {}, size: 1}
