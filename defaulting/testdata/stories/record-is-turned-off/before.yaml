steps:
- install: {defaults: [old-pull]}
- create: {items: [{name: a}]}
- install: {defaults: [pull], withoutRecord: true}
- replace: {items: [{name: a}]}
