# Only the object's own metadata is exempt.
steps:
- install: {}
- create: {size: 1}
- install: {}
- replace: {size: 1, template: {}}
- replace: {size: 1, template: {metadata: {}}}
