crds: 1
findings:
- file: the release
  id: no-conversion
  level: finding
  line: 1
  message: 'The type is string, but integer in v2, and the conversion strategy is None, so clients read values that they cannot decode. Remedy: give both one type, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: give both one type, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD
  version: v1
- file: the release
  id: no-conversion
  level: finding
  line: 1
  message: 'v1 lacks the field and the conversion strategy is None, so any update through v1 erases it. Remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: add it to v1, or set spec.conversion.strategy to Webhook and serve it, for instance with conversion.FromCRD
  version: v2
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings: []
webhooks: 0
