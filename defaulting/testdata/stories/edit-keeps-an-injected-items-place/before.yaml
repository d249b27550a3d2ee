# The new release would put proxy first, but the edit has not reordered anything.
steps:
- install: {defaults: [sidecar]}
- create: {items: [{name: a}]}
- patch: {spec.items: [{name: a}, {name: proxy, image: "proxy:2"}]}
- replace: {items: [{name: a, image: new}]}
