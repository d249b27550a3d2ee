crds: 0
findings:
- action: install
  file: release 2
  id: stored-version
  level: finding
  line: 1
  message: 'The API server refuses the CRD of release 2, which lacks the stored version v1. Remedy: ForDroppedStoredVersion(v1).'
  new: true
  object: CustomResourceDefinition widgets.example.com
  path: status.storedVersions
  phase: after
  remedy: ForDroppedStoredVersion(v1)
  version: v1
- action: re-apply
  id: managed-fields
  level: finding
  message: 'An entry names version v1, which the CRD lacks, so every server-side apply fails. Remedy: ForStaleFieldManager(v1).'
  new: true
  object: Widget default/managed
  path: metadata.managedFields
  phase: after
  remedy: ForStaleFieldManager(v1)
  version: v1
ignored: []
notLookedAt: null
objects: 0
requests: 31
skipped: []
unjudged:
- action: install
  id: unchecked
  level: unjudged
  message: 'The new CRD is refused, so no request was tried under it. Also for: Widget default/managed. Remedy: ForRefusedInstall.'
  new: true
  object: Widget default/stored
  path: ""
  phase: after
  remedy: ForRefusedInstall
  version: v1
verdict: failed
warnings: []
webhooks: 0
