steps:
- install: {defaults: [no-debug]}
- create: {items: [{name: a}, {name: debug}]}
