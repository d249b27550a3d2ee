# The client's finalizer goes, and the new default one is withheld.
steps:
- install: {}
- {force-apply: {size: 2}, metadata: {finalizers: [example.com/g]}}
- install: {defaults: [finalizer]}
- replace: {}
