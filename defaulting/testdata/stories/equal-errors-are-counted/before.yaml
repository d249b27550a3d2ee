steps:
- install: {}
- create: {items: [{name: a}]}
- install: {rules: [image-on-list]}
- patch: {spec.items: [{name: a}, {name: b}]}
- patch: {spec.items: [{name: b}]}
- patch: {spec.items: [{name: a}, {name: b, image: b}]}
- patch: {spec.items: [{name: a}]}
