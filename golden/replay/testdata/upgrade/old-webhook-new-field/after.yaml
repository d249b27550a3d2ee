crds: 0
findings:
- action: create
  id: lost
  level: finding
  message: 'A value set at v2 is lost on a trip through v1 for webhook "default.example.com". Remedy: ForUnroutedVersion.'
  new: true
  object: Widget default/w
  path: spec.fresh
  phase: after
  remedy: ForUnroutedVersion
  version: v2
ignored: []
notLookedAt: null
objects: 1
requests: 57
skipped: []
unjudged: []
verdict: failed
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
