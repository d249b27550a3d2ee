steps:
- install: {defaults: [sidecar]}
- create: {items: [{name: a, pull: Never}]}
- install: {defaults: [sidecar, sort-items]}
- replace: {items: [{name: a, pull: Always}]}
