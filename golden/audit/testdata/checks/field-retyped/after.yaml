crds: 1
findings:
- id: field-retyped
  message: 'The type was integer and is now string, so clients read stored values that they cannot decode. Remedy: keep the type, and change it in a new field or a new API version.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: keep the type, and change it in a new field or a new API version
  version: v1
unjudged: []
warnings: []
webhooks: 0
