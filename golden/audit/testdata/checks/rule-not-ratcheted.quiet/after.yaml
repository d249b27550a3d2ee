crds: 1
findings: []
unjudged:
- id: unchecked
  message: 'The rule "self < 9" is new or changed, and only stored objects can show whether one breaks it. It is forgiven while the value is unchanged, but not on a restore. Remedy: replay stored objects against it, with skew upgrade.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.size
  remedy: replay stored objects against it, with skew upgrade
  version: v1
warnings: []
webhooks: 0
