steps:
- install: {defaults: [pull, append]}
- create: {items: [{name: a}], args: [a]}
