findings:
- id: field-removed
  message: 'The new storage version v2 lacks the field, so the next write erases it unless a conversion webhook moves or keeps it. Remedy: add it to v2, or convert it.'
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: add it to v2, or convert it
  version: v1
warnings:
- id: version-unserved
  message: 'The version is no longer served, so any client or manifest that still uses it fails. Remedy: move them to a served version before the upgrade.'
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: move them to a served version before the upgrade
  version: v1
