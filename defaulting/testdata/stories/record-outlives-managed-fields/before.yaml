steps:
- install: {defaults: [old-pull]}
- create: {items: [{name: a}]}
- patch: {metadata.managedFields: [{}], spec.size: 1}
