steps:
- install: {defaults: [old-pull], reinvoked: true}
- create: {items: [{name: a}]}
- patch: {spec.items: [{name: a, pull: IfNotPresent}, {name: b}, {name: c, pull: IfNotPresent}]}
- install: {defaults: [pull], reinvoked: true}
- replace: {items: [{name: a}, {name: b}, {name: c}]}
