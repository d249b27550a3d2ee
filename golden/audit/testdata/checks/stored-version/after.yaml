crds: 1
findings:
- file: the new release
  id: stored-version
  level: finding
  line: 1
  message: 'The new CRD lacks the stored version v2, so the API server refuses it. Remedy: ForDroppedStoredVersion(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForDroppedStoredVersion(v2)
  version: v2
ignored: []
notLookedAt: null
objects: 0
requests: 0
skipped: []
unjudged: []
verdict: failed
warnings:
- file: the new release
  id: storage-moved
  level: warning
  line: 1
  message: 'The storage version was v2 and is now v1, so each object moves with its next write. Remedy: ForStorageMove(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: ""
  remedy: ForStorageMove(v2)
  version: v1
webhooks: 0
