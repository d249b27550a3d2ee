# The new release sorts, but no item was edited or injected.
steps:
- install: {}
- force-apply: {args: [c, c, a], size: 1}
- install: {defaults: [sort]}
- force-apply: {args: [c, a], size: 1}
