# The third run would have told a derived value from a generated one.
steps:
- install: {defaults: [image]}
- create: {version: "1"}
- install: {defaults: [error-from-run-3, image]}
- replace: {version: "2"}
