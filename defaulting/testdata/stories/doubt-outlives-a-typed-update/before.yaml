# A controller that sends the value back does not make it a client's.
steps:
- install: {withoutRecord: true}
- create: {items: [{name: a, pull: Never}], size: 1}
- install: {defaults: [pull]}
- replace: {items: [{name: a}], size: 1}
- update: {}
