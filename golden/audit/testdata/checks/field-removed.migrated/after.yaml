crds: 1
findings:
- file: the new release
  id: field-removed
  level: finding
  line: 1
  message: 'The new storage version v2 lacks the field, so the next write erases it unless a conversion webhook moves or keeps it. Remedy: ForLostOnMigration(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: spec.tls
  remedy: ForLostOnMigration(v2)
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
  message: 'The version is no longer served, so any client or manifest that still uses it fails. Remedy: ForUnservedVersion.'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForUnservedVersion
  version: v1
- file: the new release
  id: storage-moved
  level: warning
  line: 1
  message: 'The storage version was v1 and is now v2, so each object moves with its next write, and the API server refuses a rollback to the earlier CRD, which lacks that version. Remedy: ForStorageMoveToNewVersion(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForStorageMoveToNewVersion(v2)
  version: v2
webhooks: 0
