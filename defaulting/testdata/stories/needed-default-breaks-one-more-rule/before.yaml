# The object has always lacked its tier, but only now is that a fault of tls too.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [tier], rules: [gold-and-tls]}
- patch: {spec.size: 2}
- patch: {spec.tls: true}
