# The validator reads who is asking, so its word holds during a deletion too.
steps:
- install: {rules: [administrator-removes-finalizers]}
- {create: {size: 1}, metadata: {finalizers: [example.com/a, example.com/b]}}
- {patch: {metadata.finalizers: [example.com/a]}, user: bob}
- delete: {}
- {patch: {metadata.finalizers: [example.com/a]}, user: bob}
- {patch: {metadata.finalizers: [example.com/a]}, user: root}
- install: {rules: [owner-only]}
- {patch: {metadata.finalizers: null}, user: bob}
