crds: 0
findings: []
ignored: []
notLookedAt: null
objects: 1
requests: 51
skipped: []
unjudged: []
verdict: passed
warnings:
- action: install
  file: release 1
  id: stored-version
  level: warning
  line: 1
  message: 'The API server refuses the CRD of release 1, which lacks the stored version v2. Remedy: ForDroppedStoredVersion(v2).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: status.storedVersions
  phase: rollback
  remedy: ForDroppedStoredVersion(v2)
  version: v2
webhooks: 0
