# The object has been edited, but no edit can have made a random token stale.
steps:
- install: {defaults: [token]}
- create: {size: 1}
- patch: {spec.size: 2}
- replace: {size: 2}
