crds: 1
findings: []
unjudged: []
warnings:
- id: create-only-webhook
  message: 'The field is immutable and mutating webhook "default.example.com" of "widgets" runs on CREATE but not UPDATE, so if it sets a default there, a replace from the user''s own manifest is refused. Remedy: serve the defaulter with defaulting.Register, and configure its webhook for CREATE and UPDATE.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.network
  remedy: serve the defaulter with defaulting.Register, and configure its webhook for CREATE and UPDATE
  version: v1
webhooks: 1
