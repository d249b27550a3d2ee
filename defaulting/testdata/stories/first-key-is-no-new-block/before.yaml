# The map is new, and brings no default keys with it.
steps:
- install: {}
- create: {size: 1}
- install: {defaults: [os]}
- patch: {spec.selector: {zone: a}}
