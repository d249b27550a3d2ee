# It is recorded as a default, so the next release keeps it.
steps:
- install: {defaults: [old-pull], plain: true}
- create: {items: [{name: a}]}
- install: {defaults: [old-pull]}
- replace: {items: [{name: a}]}
- install: {defaults: [pull]}
- replace: {items: [{name: a}]}
