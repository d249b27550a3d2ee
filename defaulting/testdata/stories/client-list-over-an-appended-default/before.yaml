# The client's item goes with the list, and the appended one stays.
steps:
- install: {defaults: [append]}
- create: {size: 1}
- install: {defaults: [random-arg, append]}
- replace: {selector: {os: mine}, size: 1}
- update: {spec.args: [b]}
- replace: {size: 1}
