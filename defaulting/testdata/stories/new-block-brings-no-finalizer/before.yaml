# The block is defaulted, and the new finalizer is withheld.
steps:
- install: {}
- create: {size: 2}
- install: {defaults: [finalizer, spec-metadata]}
- replace: {metadata: {}, size: 2}
