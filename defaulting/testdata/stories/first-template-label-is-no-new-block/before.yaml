# A template's ObjectMeta is like the object's own.
steps:
- install: {}
- force-apply: {}
- update: {spec.template: {}}
- install: {defaults: [template-label]}
- force-apply: {template: {metadata: {labels: {a: b}}}}
