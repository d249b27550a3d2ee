crds: 1
findings:
- id: rule-not-ratcheted
  message: 'The rule "self == oldSelf" is new or changed, and ratcheting never forgives a rule that uses oldSelf, so it can refuse updates that used to pass. Remedy: replay stored objects against it, and let it pass for each value that they may hold.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.network
  remedy: replay stored objects against it, and let it pass for each value that they may hold
  version: v1
unjudged: []
warnings: []
webhooks: 0
