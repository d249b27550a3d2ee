# spec.metadata is a new block like any other. A template's ObjectMeta is not.
steps:
- install: {defaults: [spec-metadata]}
- create: {template: {}}
- install: {defaults: [spec-metadata, template-label]}
- patch: {spec.metadata: {dns: true}, spec.template.metadata.labels.a: b}
