# The client owns the [] that it sent. The item has no steady key, so its position counts.
steps:
- install: {defaults: [random-names], withoutRecord: true}
- create: {items: []}
- replace: {items: []}
