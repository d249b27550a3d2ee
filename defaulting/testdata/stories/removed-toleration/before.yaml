# The client's keyless item goes, and the default takes its place.
steps:
- install: {defaults: [toleration, operator]}
- apply: {tolerations: [{key: gpu}]}
- apply: {size: 1}
