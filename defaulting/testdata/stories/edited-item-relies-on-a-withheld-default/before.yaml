# a has always needed the default that it lacks, and b would newly need it.
steps:
- install: {}
- create: {items: [{name: a, port: 1}, {name: b}]}
- install: {defaults: [pull], rules: [port-needs-pull]}
- patch: {"spec.items[0].port": 2}
- patch: {"spec.items[1].port": 3}
