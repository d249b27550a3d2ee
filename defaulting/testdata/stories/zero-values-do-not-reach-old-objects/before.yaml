steps:
- install: {defaults: [tier]}
- create: {items: [{name: a}]}
- install: {defaults: [tier]}
- replace: {items: [{name: a}]}
