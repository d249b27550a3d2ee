# An error on a whole list is forgiven only while the list stays as it is.
steps:
- install: {}
- create: {items: [{name: a}]}
- install: {tightened: [image-on-list]}
- patch: {spec.items: [{name: a}, {name: b}]}
- patch: {spec.items: [{name: b}]}
- patch: {spec.size: 1}
- patch: {spec.items: [{name: a, image: a}]}
