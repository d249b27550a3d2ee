# It stays an empty list, and the new injected item is withheld.
steps:
- install: {}
- force-apply: {size: 1}
- install: {defaults: [no-debug, agent]}
- force-apply: {items: [{name: debug}], size: 1}
