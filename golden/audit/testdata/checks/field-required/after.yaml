crds: 1
findings:
- id: field-required
  message: 'The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: make it optional, or give it a schema default.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: make it optional, or give it a schema default
  version: v1
- id: field-required
  message: 'The field is newly required and has no default, so for an object that lacks it, any change to the field''s parent is refused. Remedy: make it optional, or give it a schema default.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: make it optional, or give it a schema default
  version: v1
unjudged: []
warnings: []
webhooks: 0
