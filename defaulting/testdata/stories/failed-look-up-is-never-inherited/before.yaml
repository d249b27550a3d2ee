# The stored object fails in the same words, though nothing has been checked.
steps:
- install: {}
- create: {cert: old}
- install: {tightened: [internal-error]}
- patch: {metadata.annotations.a: b}
