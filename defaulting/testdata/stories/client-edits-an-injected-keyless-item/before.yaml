# The item is then the client's. When it goes, no rest of it is carried.
steps:
- install: {defaults: [toleration, operator]}
- create: {size: 1}
- patch: {"spec.tolerations[0].key": gpu}
- replace: {size: 1}
