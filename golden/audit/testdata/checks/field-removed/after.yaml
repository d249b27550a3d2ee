findings:
- id: field-removed
  message: 'The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version.'
  object: CustomResourceDefinition widgets.example.com
  path: spec.extra[*]
  remedy: keep it in the schema as deprecated, and drop it in a new API version
  version: v1
- id: field-removed
  message: 'The new schema lacks the field, so its values are hidden at once and erased by the next write. Remedy: keep it in the schema as deprecated, and drop it in a new API version.'
  object: CustomResourceDefinition widgets.example.com
  path: spec.ports[*].tls
  remedy: keep it in the schema as deprecated, and drop it in a new API version
  version: v1
warnings: []
