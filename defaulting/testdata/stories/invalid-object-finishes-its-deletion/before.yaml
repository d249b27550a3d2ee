# Only once it is being deleted, and only if nothing else changes.
steps:
- install: {defaults: [stamps-user]}
- {create: {tier: legacy, every: 90s}, metadata: {finalizers: [example.com/a, example.com/b, example.com/c, example.com/d]}, user: alice}
- install: {rules: [not-legacy]}
- patch: {metadata.finalizers: [example.com/a, example.com/b, example.com/c]}
- delete: {}
- patch: {metadata.finalizers: [example.com/a, example.com/b, example.com/c], spec.size: 1}
- patch: {metadata.finalizers: [example.com/a, example.com/b, example.com/c], metadata.labels.a: b}
- patch: {metadata.finalizers: [example.com/a, example.com/b, example.com/c]}
- update: {metadata.finalizers: [example.com/a, example.com/b]}
- install: {rules: [not-legacy], defaults: [stamps-user]} # the stamp is not the client's edit
- {patch: {metadata.finalizers: [example.com/a]}, user: bob}
