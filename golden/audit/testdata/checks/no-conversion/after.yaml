crds: 1
findings:
- id: no-conversion
  message: 'The type is string, but integer in v2, and the conversion strategy is None, so clients read values that they cannot decode. Remedy: give both one type, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: give both one type, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD
  version: v1
- id: no-conversion
  message: 'v1 lacks the field and the conversion strategy is None, so any update through v1 erases it. Remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD
  version: v2
unjudged: []
warnings: []
webhooks: 0
