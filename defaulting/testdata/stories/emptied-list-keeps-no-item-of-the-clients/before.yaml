# It had another length than Default gives, so no item of it was generated.
steps:
- install: {defaults: [random-arg]}
- create: {args: [a, b]}
- replace: {args: []}
