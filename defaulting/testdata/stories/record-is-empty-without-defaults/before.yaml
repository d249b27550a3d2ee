# "No record" must mean that the object was stored before there were records.
steps:
- install: {defaults: [pull]}
- create: {items: [{name: a, pull: Never}]}
- patch: {spec.items: null}
