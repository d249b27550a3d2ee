# The error names no field and goes with the labels, so nobody can tell which one brings it.
steps:
- install: {}
- {create: {size: 1}, metadata: {labels: {sys-a: x}}}
- install: {tightened: [reserved-labels]}
- patch: {metadata.labels: {sys-b: x}}
- patch: {metadata.labels: {team: x}}
