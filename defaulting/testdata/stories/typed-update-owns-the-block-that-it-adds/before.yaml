# Its empty parts have no stored form to go back to.
showManagers: true
steps:
- install: {}
- create: {size: 1}
- update: {spec.template: {}}
