# The record stays, though no manager owns the map any more.
steps:
- install: {defaults: [template-label]}
- force-apply: {size: 1, template: {metadata: {labels: {}}}}
- patch: {spec.template: {}}
