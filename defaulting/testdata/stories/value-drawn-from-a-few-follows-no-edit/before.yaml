steps:
- install: {}
- create: {size: 1}
- install: {defaults: [one-of-few]}
- patch: {metadata.labels.a: b}
