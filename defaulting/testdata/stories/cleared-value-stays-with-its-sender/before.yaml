# Default removes the list, and that is no other serialized form.
showManagers: true
steps:
- install: {}
- force-apply: {size: 1}
- update: {}
- install: {defaults: [no-args]}
- replace: {args: [a], size: 1}
