steps:
- install: {defaults: [tier]}
- create: {items: [{name: a}]}
- install: {defaults: [tier], register: true}
- replace: {items: [{name: a}]}
