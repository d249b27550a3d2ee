steps:
- install: {}
- create: {size: 1}
- install: {defaults: [tier], rules: [only-gold-may-go]}
- delete: {}
- install: {defaults: [tier], rules: [gold-is-protected]}
- delete: {}
