# The plain defaulter would write token: "" in its place.
steps:
- install: {defaults: [tier]}
- create: {size: 1, token: mine}
- replace: {size: 1}
