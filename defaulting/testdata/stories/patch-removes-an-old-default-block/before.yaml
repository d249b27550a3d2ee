# The client may want today's block, and is told of both parts.
steps:
- install: {defaults: [old-security]}
- create: {items: [{name: a}]}
- install: {defaults: [security]}
- patch: {"spec.items[0].security": null}
