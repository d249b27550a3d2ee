# Only an omitted value may have been generated.
steps:
- install: {defaults: [image-follows]}
- client-side-apply: {}
- update: {spec.image: mine}
