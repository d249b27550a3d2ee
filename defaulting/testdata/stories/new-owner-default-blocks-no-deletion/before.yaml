steps:
- install: {}
- {create: {size: 1}, metadata: {finalizers: [example.com/a, example.com/b]}}
- install: {defaults: [first-user-owns], rules: [owner-is-immutable]}
- delete: {}
- {patch: {metadata.finalizers: [example.com/a]}, user: bob}
