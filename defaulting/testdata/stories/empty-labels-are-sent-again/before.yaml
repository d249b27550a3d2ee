# The default label stays, with no further run.
steps:
- install: {defaults: [label]}
- {force-apply: {size: 1, template: {metadata: {labels: {}}}}, as: other, metadata: {labels: {}}}
- {force-apply: {size: 1, template: {metadata: {labels: {}}}}, as: other}
