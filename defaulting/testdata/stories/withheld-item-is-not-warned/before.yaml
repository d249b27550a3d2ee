# Nothing is carried, so it is plainly a new default.
steps:
- install: {}
- client-side-apply: {size: 1}
- install: {defaults: [agent]}
- update: {}
