crds: 1
findings:
- id: not-stored
  message: 'The storage version v1 lacks the field and the conversion strategy is None, so it is dropped on every write. Remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.extra[*]
  remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD
  version: v2
- id: not-stored
  message: 'The storage version v1 lacks the field and the conversion strategy is None, so it is dropped on every write. Remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.ports[*].tls
  remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD
  version: v2
unjudged: []
warnings: []
webhooks: 0
