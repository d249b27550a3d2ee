# The client's own proxy is no earlier release's.
steps:
- install: {defaults: [sidecar]}
- apply: {items: [{name: a}, {name: proxy, image: mine}]}
- apply: {items: [{name: a}]}
