# Default removes one item and adds another, which is wholly a default.
steps:
- install: {defaults: [no-debug, random-names]}
- force-apply: {items: [{name: debug}], size: 1}
