# The error names no field and reads the same, but the new label brings it.
steps:
- install: {}
- {create: {size: 1}, metadata: {labels: {sys-a: x}}}
- install: {rules: [reserved-labels]}
- patch: {metadata.labels.team: x}
- patch: {metadata.labels: {sys-b: x}}
