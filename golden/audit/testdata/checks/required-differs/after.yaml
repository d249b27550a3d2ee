crds: 1
findings:
- id: required-differs
  message: 'The field is required here but not in v1, so an object that was created there without it cannot be edited through v2. Remedy: make it optional, or give it a schema default.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: make it optional, or give it a schema default
  version: v2
unjudged: []
warnings: []
webhooks: 0
