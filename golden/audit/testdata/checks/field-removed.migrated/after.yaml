crds: 1
findings:
- id: field-removed
  message: 'The new storage version v2 lacks the field, so the next write erases it unless a conversion webhook moves or keeps it. Remedy: add it to v2, or convert it.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: add it to v2, or convert it
  version: v1
unjudged: []
warnings:
- id: version-unserved
  message: 'The version is no longer served, so any client or manifest that still uses it fails. Remedy: move them to a served version before the upgrade.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: move them to a served version before the upgrade
  version: v1
- id: storage-moved
  message: 'The storage version was v1 and is now v2, so each object moves with its next write, and the API server refuses a rollback to the earlier CRD, which lacks that version. Remedy: serve v2 for one release before it becomes the storage version, so that a rollback works.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: serve v2 for one release before it becomes the storage version, so that a rollback works
  version: v2
webhooks: 0
