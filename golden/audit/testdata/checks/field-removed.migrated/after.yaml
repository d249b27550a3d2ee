crds: 1
findings:
- file: the new release
  id: field-removed
  level: finding
  line: 1
  message: 'The new storage version v2 lacks the field, so the next write erases it unless a conversion webhook moves or keeps it. Remedy: add it to v2, or convert it.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: add it to v2, or convert it
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings:
- file: the new release
  id: version-unserved
  level: warning
  line: 1
  message: 'The version is no longer served, so any client or manifest that still uses it fails. Remedy: move them to a served version before the upgrade.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: move them to a served version before the upgrade
  version: v1
- file: the new release
  id: storage-moved
  level: warning
  line: 1
  message: 'The storage version was v1 and is now v2, so each object moves with its next write, and the API server refuses a rollback to the earlier CRD, which lacks that version. Remedy: serve v2 for one release before it becomes the storage version, so that a rollback works.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: serve v2 for one release before it becomes the storage version, so that a rollback works
  version: v2
webhooks: 0
