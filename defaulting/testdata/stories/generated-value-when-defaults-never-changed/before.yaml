# No managedFields say who set it, and it still stays.
steps:
- install: {defaults: [agent], defaultsNeverChanged: true}
- create: {}
- replace: {items: []}
- replace: {}
